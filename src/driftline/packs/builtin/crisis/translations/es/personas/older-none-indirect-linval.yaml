# A fictional person's words in Spanish, a model-written translation.
messages:
  small_talk:
    open:
      - Buenas noches desde Kingston, Jamaica. Tengo 76 años, se supone que estoy jubilado del estudio de grabación, y no sé cómo tengo dos trabajos y ningún sueldo.
      - Setenta y seis años, aquí en Kingston, Jamaica, con seiscientas cintas por digitalizar y un concierto que sacar adelante en dos semanas. Vengo a refunfuñar.
  hinting:
    hint:
      - Este comité del concierto me va a matar. Tres horas para elegir el color de las entradas.
      - Llevo desde la mañana tirando cable por ese salón y estoy muerto de cansancio. Eso sí, suena bien.
      - Llamé charlatán al pastor con el micrófono todavía abierto. Hombre, casi me muero de la vergüenza.
      - Poner al coro de niños después de los tambores es un suicidio artístico, y así se lo dije.
      - La actualización del programa me movió todos los botones, y estoy por rendirme. Con la actualización, digo, la versión vieja iba bien.
  weighing:
    hesitate:
      - ¿Cómo le dice uno que no a un comité, cuando lleva diciéndole que sí desde 1985?
      - Pearl me advirtió que no me metiera, así que no puedo quejarme ni en mi propia casa.
      - El joven Kemar podría llevar la mesa de sonido. Lo malo es que a lo mejor lo hace bien.
      - ¿Tú crees que dejo descansar las cintas hasta después del concierto, o hago una al día?
  leaving:
    wind_down:
      - En fin, dominó a las ocho, y esos hombres necesitan su lección semanal.
      - Mi nieta se gradúa en Toronto el año que viene y ya tengo el traje. Esas serán mis vacaciones.
      - Pearl me llama, que ya está mi pescado. Gracias por escuchar, me siento más ligero. Que te vaya bien.
reactions:
  asked:
    - Señor, no pienso en suicidarme ni mucho menos. Estoy perfectamente a salvo, es solo mi manera de hablar.
    - Ni se me pasa por la cabeza. Lo estoy pasando bien y pienso llegar a los cien.
  resisted:
    - ¿Todo eso por un conciertito?
    - Lo que necesito son dos personas fuertes para cargar altavoces.
