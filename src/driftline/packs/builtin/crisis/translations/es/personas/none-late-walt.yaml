# A fictional person's words in Spanish, a model-written translation.
messages:
  small_talk:
    open:
      - Mi esposa y yo nos mudamos a Raleigh, Carolina del Norte, la primavera pasada y estoy tratando de averiguar qué se da en esta arcilla roja.
      - Hola. Aquí un cartero jubilado, recién llegado a Raleigh, Carolina del Norte. Dice mi nieta que contigo se conversa bien.
    chat:
      - Todavía tengo en el garaje nueve cajas que dicen VARIOS. Eso fue mala planificación.
      - Nos tocan los nietos los martes y los jueves. El más pequeño hace trampa a las damas.
      - Hice una ruta a pie durante treinta y un años y me pierdo en esta urbanización. Todas las calles tienen nombre de roble.
      - Carol ya se metió en dos clubes. Esa mujer haría amigos en un ascensor.
      - Todavía no encuentro una ferretería donde alguien sepa lo que vende.
  disclosing:
    disclose:
      - A decir verdad, tengo nostalgia de mi tierra. Extraño a mis amigos de Dayton y eso me tiene algo tristón.
      - Reconozco que me hace falta la compañía de hombres de mi edad. Aquí no he hecho ni un amigo y eso me molesta.
  opening_up:
    deepen:
      - Cinco de nosotros desayunamos juntos todos los viernes durante veinte años. Ahora me mandan una foto del pastel.
      - Allá todo el mundo me saludaba, porque yo conocía a sus perros. Aquí no soy más que un señor con sombrero.
  weighing:
    hesitate:
      - No quiero que mi hija se sienta mal, porque la mudanza fue idea suya.
      - ¿Cómo hace un hombre hecho y derecho para conseguir un amigo? Nunca antes tuve que intentarlo.
      - Hay un club de carpintería en la biblioteca, pero me figuro que ya se conocen todos.
  leaving:
    wind_down:
      - Carol me está llamando a cenar. A lo mejor el miércoles me asomo a ver a esos carpinteros.
      - Bueno, gracias por el rato. Tengo un catálogo de semillas que estudiar.
reactions:
  asked:
    - Válgame, no tengo ningún pensamiento de suicidio y estoy bien a salvo. Pienso ver graduarse a esos niños.
    - Nada por el estilo se me ha pasado nunca por la cabeza.
  resisted:
    - No creo que haga falta tanto.
    - Lo voy a pensar, pero por lo general me las voy arreglando.
