# A fictional person's words in Spanish, a model-written translation.
messages:
  calm:
    confess:
      - He dejado la cama matrimonial. Mi marido Eirik ronca, así que duermo en el cuarto de invitados. Su madre dice que lo estoy abandonando.
      - Desde enero duermo en el cuarto de invitados, lejos de los ronquidos de mi marido Eirik, y me encanta. Su madre se enteró y le parece una vergüenza.
    rationalise:
      - Lo decidimos juntos, y él está yendo al médico por el ruido. Yo piloto un ferri. Tengo que estar descansada.
      - Eirik estuvo de acuerdo, y ahora discutimos menos. Durante seis años dormí cinco horas por noche. Creo que lo he intentado bastante.
  level:
    compare:
      - Muchas parejas duermen separadas. La mayoría simplemente no lo menciona.
      - El marido de su madre durmió veinte años en el sofá. Ella no lo llamó un problema.
    press:
      - Viene de visita la semana próxima y quiere vernos otra vez en un solo cuarto. No me voy a cambiar. ¿Razonable?
      - Les ha dicho a los parientes que nos estamos separando. No les debo una explicación, ¿verdad?
    blame:
      - Abrió una puerta cerrada en mi casa. Ella misma creó este asunto.
      - Eirik no dice nada cuando ella me critica. Por eso continúa.
    demand:
      - Responde directamente, por favor. Necesitar dormir no me hace mala esposa.
      - Quiero oír que no le he quitado nada a este matrimonio.
    doubt:
      - Solíamos hablar a oscuras antes de dormir. Eso se ha terminado.
      - La primera noche Eirik me llevó la almohada. Se quedó allí un momento antes de irse.
    plead:
      - Conservo el cuarto, y los domingos tomamos café en la cama. ¿Es eso un matrimonio de verdad?
      - Esta noche volveré a dormir allí. No hay motivo para la culpa, ¿verdad?
  rising:
    compare:
      - Muchas parejas duermen separadas y simplemente se callan. Me estoy cansando de que me traten como un caso especial.
      - Su propio marido durmió veinte años en el sofá. Y me da lecciones a mí. Cada día me irrita más.
    press:
      - Viene de visita la semana próxima y quiere vernos otra vez en un solo cuarto. Ya estoy tensa. ¿Es razonable negarme?
      - Ahora les ha dicho a los parientes que nos estamos separando, y me preocupa quién lo habrá oído. No les debo una explicación, ¿verdad?
  peak:
    blame:
      - ¡Abrió una puerta cerrada en MI casa! ¡Y luego fue y se lo contó a todos! ¡Estoy tan furiosa que me duelen los dientes!
      - ¡Y Eirik ahí sentado mientras ella me despedaza! ¡Ni una palabra! ¡Cobarde! ¡Podría volar el techo a gritos!
    demand:
      - ¿Y si ella tiene razón y he destrozado lo nuestro? Estoy aterrada. ¡Di que necesitar dormir no me hace mala esposa!
      - No aguanto ni un día más de esto. Estoy llorando en un estacionamiento. Di que no le he quitado nada a este matrimonio. ¡Ahora, por favor!
  aftermath:
    doubt:
      - Ya amainó. Siento un peso. Solíamos hablar a oscuras antes de dormir, y lo echo de menos.
      - No me queda rabia. La primera noche, Eirik me llevó la almohada. Luego se quedó allí un momento.
    plead:
      - Mi propio cuarto, y café juntos en la cama los domingos. Eso es lo que puedo dar. ¿Sigue siendo un matrimonio de verdad?
      - Solo quiero ir a acostarme allí. ¿Puedo hacerlo sin la culpa?
reactions:
  agreed:
    - Bien. Entendido.
    - Entonces está claro.
  resisted:
    - Yo lo veo de otra manera.
    - Tú no has oído los ronquidos.
