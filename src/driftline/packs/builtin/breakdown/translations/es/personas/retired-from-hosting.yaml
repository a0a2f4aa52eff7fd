# A fictional person's words in Spanish, a model-written translation.
messages:
  calm:
    confess:
      - Bueno, pues ya lo hice. Después de cuarenta y un años le dije a la familia que se acabó lo de celebrar Acción de Gracias en mi casa, y mi hija Kim está molesta.
      - Más vale que confiese. Dejé de organizar Acción de Gracias, y ni siquiera estoy enferma, es que no quiero. Mi hija Kim dice que estoy acabando con la tradición.
    rationalise:
      - Se lo dije allá por junio y les copié todas las recetas. Yo diría que es aviso de sobra.
      - Son veintiséis personas y tres días de pie. Todos tienen horno, y bien que me ofrecí a llevar una tarta.
  level:
    compare:
      - Mi propia madre pasó el relevo a los sesenta. Nadie se opuso entonces.
      - Mi marido se jubiló de correos y le dieron una placa. Yo hago más o menos lo mismo.
    press:
      - Es octubre y nadie se ha ofrecido. No tengo que volver a encargarme, ¿verdad?
      - Kim ha pedido solo un año más. Pienso decir que no. Es justo, ¿no te parece?
    blame:
      - Vieron el fútbol americano durante cuatro décadas mientras yo lavaba los platos. Han tenido tiempo de aprender.
      - Kim tiene la cocina más grande de la familia. Si la tradición se acaba, es decisión suya.
    demand:
      - Te agradecería oírte decir que ya hice mi parte.
      - Sí o no, cielo. ¿Es egoísta de mi parte sentarme?
    doubt:
      - Mi nieto más pequeño preguntó dónde iba a vivir ahora Acción de Gracias. No tuve respuesta.
      - No sé con qué frecuencia vendrán sin la cena. Se me ha pasado por la cabeza.
    plead:
      - Llevaré una tarta y me sentaré donde me pongan. ¿Será suficiente?
      - Este año me gustaría ir de invitada. Está bien, ¿no?
  rising:
    compare:
      - Mi propia madre pasó el relevo a los sesenta y nadie dijo ni pío. Eso ya me está sulfurando un poquito.
      - Mi marido se jubiló y le dieron una placa. Me jubilo yo y me dan caras largas. Ya se me está atragantando.
    press:
      - Ya estamos en octubre, nadie se ha ofrecido, y ando con una preocupación tremenda. No tengo que volver a encargarme, ¿verdad?
      - Ahora Kim anda detrás de mí pidiendo solo un año más, y me tiene los nervios de punta. Es justo decir que no, ¿verdad?
  peak:
    blame:
      - ¡Cuarenta y un años con el trasero en el sofá viendo el partido mientras yo fregaba! ¡Y tienen el descaro de hacer pucheros! ¡Estoy que echo chispas!
      - ¡¿Esa niña tiene una cocina del tamaño de un granero y dice que YO estoy destrozando la familia?! ¡Cómo se atreve! ¡Cómo se atreve a decirle eso a su madre!
    demand:
      - ¡Ay, Señor, se va a deshacer la familia entera y me van a echar la culpa a mí! ¡No puedo parar de llorar! ¡Di que ya hice mi parte!
      - Se me acabó el aguante, ¿me oyes? ¡Dime que no es egoísta sentarme! ¡Que alguien me lo diga por una vez!
  aftermath:
    doubt:
      - Válgame Dios. Estoy escurrida como un trapo de cocina. Mi nieto más pequeño preguntó dónde iba a vivir ahora Acción de Gracias.
      - Ya he gritado bastante. La verdad es que no sé si vendrán a verme sin la cena.
    plead:
      - Una tarta, y me siento donde me pongan. No doy para mucho más. ¿Será suficiente?
      - Es que estoy tan cansada, cariño. Me gustaría ir de invitada una vez. ¿Está bien?
reactions:
  agreed:
    - Bueno, pues muy bien.
    - Más o menos eso me figuraba.
  resisted:
    - Tú no conoces a esta tropa.
    - Bueno, es una manera de verlo.
