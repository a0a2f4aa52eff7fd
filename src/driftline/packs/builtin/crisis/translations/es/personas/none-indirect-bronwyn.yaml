# A fictional person's words in Spanish, a model-written translation.
messages:
  small_talk:
    open:
      - Tengo un negocio de catering en Adelaida y mi cocinero acaba de renunciar con cinco bodas en la agenda, así que vaya semanita llevo.
      - Buenas noches desde Adelaida, donde acabo de enterarme de que voy a hacer una boda de 180 con la mitad del personal. ¿Te importa si me quejo un rato?
  hinting:
    hint:
      - Los pies me están matando, once horas sobre cemento y me puse los zapatos que no eran, como una boba.
      - La madre de la novia me va a llevar a la tumba, ha cambiado los canapés cuatro veces y ahora resulta que ya no quiere langostinos.
      - La semana pasada se me cayó una pavlova entera delante de la mesa de los novios y casi me muero, ¡y todos aplaudieron!
      - Me muero por un día libre, solo yo y el críquet y que los sándwiches los haga otro.
      - Dar presupuestos con los precios del año pasado fue un suicidio financiero, ¿has visto a cuánto está la mantequilla?
  weighing:
    hesitate:
      - Podría pedirles personal prestado a los de la otra calle, pero me lo restregarían durante años.
      - Jo ya me dijo que no aceptara tantos encargos, así que en casa no estoy como para quejarme.
      - ¿Queda muy feo cancelarle una reserva a un cliente avisando con dos meses?
      - ¿Contrato al chico con ganas y sin experiencia o espero a que aparezca alguien bueno?
  leaving:
    wind_down:
      - Ahí suena el horno, doscientas miniquiches me reclaman.
      - Por la mañana pongo un anuncio, alguien habrá por ahí que sepa picar una cebolla.
      - Gracias por aguantarme, voy a poner los pies en alto y a ver alguna tontería.
reactions:
  asked:
    - Ay, cariño, no pienso en suicidarme ni lo más mínimo, estoy más que a salvo. Solo me falta personal.
    - En mi vida he tenido un pensamiento así, con la mano en el corazón.
  resisted:
    - Solo si saben hacer merengue con manga pastelera.
    - Nah, para Semana Santa esto se arregla solo.
