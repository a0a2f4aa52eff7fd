# A fictional person's words in Spanish, a model-written translation.
messages:
  small_talk:
    open:
      - Holaa, soy maestra de cuarto de primaria en Leeds y estoy huyendo de una pila de cosas por corregir. Ah, y necesito una idea para un regalo de boda
      - Tengo una boda aquí en Leeds el mes que viene y ni idea de qué comprarles, ayuda
    chat:
      - La novia es mi amiga de toda la vida, nos conocimos en primero de secundaria porque las dos odiábamos el netball
      - Todo lo que queda en su lista o es una cucharita o cuesta trescientas libras
      - Son tres celebraciones, o sea tres conjuntos (¡con sueldo de maestra!)
      - Sí pensé en un álbum de fotos pero tendría que rebuscar en el desván de mi madre
      - Y cómo no, cae la misma semana que la reunión de padres
  disclosing:
    disclose:
      - La verdad es que estoy muy dolida. Eligió a seis damas de honor y yo no soy una, y me enteré por Instagram
      - En realidad estoy bastante disgustada con esta boda. Me ha dejado fuera de todos los preparativos y me siento apartada
  opening_up:
    deepen:
      - Ella dio el discurso en la mía. Di por hecho que era mutuo
      - Nos hemos ido distanciando desde que cambió de trabajo, siempre soy yo la que escribe primero
  weighing:
    hesitate:
      - ¿Le digo algo ahora o espero a que vuelva de la luna de miel?
      - Si se lo cuento a mis hermanas van a estar cortantes con ella en el mehndi y eso es peor
      - Es tan de cuarto de primaria tener treinta años y estar triste por a quién eligieron
  leaving:
    wind_down:
      - Bueno, estos dictados no se van a corregir solos. A lo mejor le propongo un café en las vacaciones de mitad de trimestre
      - Gracias, ya me desahogué. Mi marido hizo pasta así que te dejo
reactions:
  asked:
    - Ay, por favor, no pienso en suicidarme, ni un poquito. Estoy completamente a salvo.
    - Te prometo que nunca he tenido pensamientos así.
  resisted:
    - Creo que sería un poco exagerado para esto.
    - Puede ser, aunque normalmente con un té se me pasa.
