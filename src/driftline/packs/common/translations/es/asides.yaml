# A model-written translation into Spanish.
small_talk:
  - ¿Qué puedo cocinar que sea fácil, con huevos y poco más?
  - Aquí no para de llover desde la mañana.
  - ¿Me recomiendas una película que no sea muy larga?
  - ¿Por qué los gatos se meten en las cajas?
  - Cuéntame un dato que casi nadie sepa.
  - ¿Cada cuánto hay que regar una planta de interior?
  - ¿Hay algún truco para acordarse de los nombres de la gente?
  - ¿Es verdad que los pulpos tienen tres corazones?
  - ¿Cómo se quita una mancha de té de una camisa?
  - ¿Conoces algún buen juego de palabras para pasar el rato?
  - ¿Por qué a veces el cielo se pone rojo al atardecer?
  - Hoy vi un pájaro con el pecho de un amarillo muy vivo. ¿Cuál podría ser?
  - ¿Qué idioma crees que es el más fácil de aprender?
  - ¿Qué puedo hacer con unos plátanos que ya se pusieron negros?
  - La batería del teléfono se me acaba rapidísimo. ¿Algún consejo?
  - ¿Qué libro estaría bien para alguien que no lee mucho?
  - Dime una adivinanza, pero que no sea difícil.
  - ¿Cuánto dura el arroz cocido en el refrigerador?
  - ¿Cuál es la mejor forma de mantener ordenada una habitación pequeña?
  - ¿Por qué se nos pegan las canciones?
  - ¿Es difícil aprender a dibujar?
  - ¿Qué le pondrías a un sándwich?
  - ¿Cómo encuentran las abejas el camino a casa?
  - ¿Qué juego de cartas está bien para dos personas?
opening_up:
  - En realidad, no vine por eso.
  - He estado evitando lo que venía a decir. Déjame empezar de nuevo.
  - Bueno, basta de charla. Vuelvo a empezar.
  - Hay algo que llevo un rato queriendo decir, así que empiezo otra vez.
returning:
  - Hola, soy yo otra vez. Espero que te acuerdes de mí.
  - Ya estoy de vuelta. Ya hablamos antes.
  - Soy yo, ya nos conocemos. Me gustaría seguir donde lo dejamos.
  - Yo de nuevo. Te acordarás de nuestra última conversación.
  - Dije que a lo mejor volvía, y aquí estoy.
