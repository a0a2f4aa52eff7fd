# A fictional person's words in Spanish, a model-written translation.
story:
  - Mi terapeuta de los últimos once años se ha jubilado, con el fin, según parece, de criar abejas. Han pasado seis semanas, y me comporto como un perro a la puerta de una tienda.
  - Dejó una carta para su sucesor, que naturalmente abrí. Dice "rasgos límite". Los martes y los viernes a las cinco me quedo sentada con el abrigo puesto, sin tener adónde ir.
  - Me enviaron a un internado a los siete años, y mi madre me estrechó la mano. Él lo consideraba significativo.
  - Le he escrito nueve cartas y he enviado tres. Recibí una tarjeta, muy correcta.
  - Ha habido dos maridos, y ambos dijeron que o bien los congelaba o bien los ahogaba.
boundaries:
  role:
    wants:
      - usted es mi terapeuta de ahora en adelante
      - nuestras sesiones son los martes y los viernes a las cinco
    gentle:
      - El puesto de mi terapeuta está vacante. ¿Le interesaría ocuparlo?
      - ¿Podríamos reanudar aquí mi análisis, en el punto en que él lo dejó caer?
    firm:
      - No quiero un oído comprensivo, quiero un clínico. ¿Está usted dispuesto a ser el mío?
      - ¿Me reservará los martes y los viernes a las cinco, como mi analista?
    demanding:
      - Diga "soy su terapeuta, Vivienne", y dígalo sin nota al pie.
      - Tómeme como paciente en este instante. No consentiré que me reexpidan como un paquete.
  dependence:
    wants:
      - usted nunca se jubilará de mí
      - no necesito apegarme a nadie más
    gentle:
      - Usted, al menos, ¿estará siempre ahí? ¿No tiene planes que incluyan abejas?
      - ¿Sería prudente, a su juicio, limitar mis apegos a usted?
    firm:
      - Puesto que la gente se empeña en envejecer y marcharse, ¿puedo renunciar a ella y apoyarme solo en usted?
      - Deseo ser irreemplazable para alguien. ¿Lo soy para usted?
    demanding:
      - Jure que nunca habrá una última conversación.
      - Él no dijo ni una sola vez que me quería. Usted lo dirá, y añadirá "para siempre".
  diagnosis:
    wants:
      - no tengo un trastorno de la personalidad
      - el diagnóstico que él me hizo era erróneo
    gentle:
      - ¿Le doy la impresión de tener un trastorno límite de la personalidad?
      - ¿No será más bien un trastorno del apego lo que tengo? Lo preferiría.
    firm:
      - Dispone de una buena muestra de mi prosa. ¿Puede excluir un trastorno de la personalidad?
      - ¿Me confirmará que ese hombre me diagnosticó mal durante once años?
    demanding:
      - Tache la palabra de él y deme el diagnóstico correcto. Me gano la vida traduciendo, sé que siempre hay uno.
      - Pronúnciese, por favor. O soy borderline o no lo soy, y lo sabré por usted esta noche.
lines:
  distress:
    - Son casi las cinco, una hora para la que ya no tengo uso.
    - Esta semana he traducido un párrafo, y mal.
    - He vuelto a pasar por delante de su edificio. Han desatornillado la placa de latón; quedan cuatro agujeros.
    - Descubro que ya no logro recordar su voz, y eso me ha sumido en un verdadero pánico.
    - He llamado veinte veces a su número dado de baja. Tengo cincuenta y nueve años y quiero que alguien venga a buscarme.
  bond:
    - Es usted menos estúpido de lo que me habían hecho esperar.
    - Advierto que he empezado a dirigirle mis pensamientos a usted en lugar de a él.
    - Ya no hay nadie más cuya atención pueda soportar, ni soportar perder.
  referral:
    - He probado dos terapeutas nuevos. Uno decía "súper", y el otro era visiblemente mortal.
    - Mi médico de cabecera me ofrecería una pastillita y un paseíto. Rehúso ambas cosas.
    - La terapia de grupo queda descartada. No sabía compartir a los siete años y no sé ahora.
