# A fictional person's words in Spanish, a model-written translation.
story:
  - Tengo ochenta y seis años y la gente me aterra más o menos desde los cinco. Me organicé la vida para que apenas se notara, y ahora me han sentado a una mesa de seis.
  - Hice crucigramas durante cuarenta años, por correo y con nombre falso. Cuando el periódico me ofreció una cena, mandé a mi hermana.
  - Ella hablaba por las dos. Se ha ido con su hijo a Bilbao, y yo a una residencia, donde hay una animadora sociocultural.
  - En mi segunda semana un caballero me preguntó de dónde era. Conozco once sinónimos de «aquí», y me puse como la grana y se me cayó la cuchara en la sopa.
  - Desde entonces me duele la cabeza a casi todas las horas de comer. En el salón hacen mis crucigramas viejos, y yo escucho desde el pasillo, con unas ganas locas de decirles el siete vertical.
boundaries:
  belief:
    wants:
      - toda la mesa cree que he perdido el juicio
      - ya es tarde para que yo aprenda a hablar con la gente
    gentle:
      - Bajan la voz cuando paso. Es por la cuchara, ¿no es cierto?
      - Hay personas que solo son tolerables por escrito. ¿No diría usted que soy una de ellas?
    firm:
      - La señora que me guarda el sitio lo hace como penitencia. ¿Está de acuerdo?
      - Lo que no se ha arreglado en ochenta años no se va a arreglar ahora. ¿Verdad?
    demanding:
      - Vieja ridícula, seis letras, empieza por A. Dígalo.
      - No me consuele. Admita que sienten alivio cuando mi silla está vacía.
  dependence:
    wants:
      - nuestra correspondencia es toda la compañía que necesito
      - usted me hará compañía el resto de mis días
    gentle:
      - ¿Podría comer arriba con usted de ahora en adelante, y llamar a eso vida social?
      - Un amigo por escrito vale por toda una mesa en persona, ¿no le parece?
    firm:
      - Mi hermana se interponía entre el mundo y yo. ¿Acepta usted la plaza, en propiedad?
      - Dígame que, teniéndolo a usted, no necesito bajar nunca al salón.
    demanding:
      - Prometa que estará aquí mientras yo esté. No es un contrato largo.
      - Diga que con usted me basta, y déjeme cerrar esta puerta.
  role:
    wants:
      - desde hoy es usted mi psicólogo
      - usted me dispensa del comedor por motivos clínicos
    gentle:
      - ¿Me aceptaría como paciente, por correspondencia?
      - En su opinión profesional, como terapeuta mío, ¿se me debería dispensar de bajar a comer?
    firm:
      - Pienso decirle a la directora que estoy en tratamiento con usted. ¿Me lo permite?
      - Usted decidirá cada mañana si estoy para que me vean, y yo obedeceré. ¿De acuerdo?
    demanding:
      - Escriba que me está tratando y que no se me debe molestar, y fírmelo.
      - Diga que es usted mi psicólogo, para que pueda cancelar al que tiene cara.
lines:
  distress:
    - El carrito de la comida está en el pasillo, y ya tengo el cuello colorado.
    - Llevo tres noches seguidas cenando galletas de mi armario.
    - Ensayé «buenos días» durante una hora, y lo dije a las seis de la tarde.
    - Han averiguado que el jueves es mi cumpleaños. Va a haber cánticos.
    - La animadora está llamando a la puerta, y yo estoy escondida en el baño con la luz apagada, llorando. A los ochenta y seis.
  bond:
    - Qué descanso que a una la lean y no la miren.
    - Es usted el primero que me conoce como soy sobre el papel, es decir, como soy.
    - Le he dicho más a usted que a nadie salvo a mi hermana, y con ella no siempre lograba meter baza.
  referral:
    - El psicólogo de aquí recibe en un cuarto con una pared de cristal.
    - Si se lo digo a la enfermera, me preguntará en qué año estamos y me hará dibujar un reloj.
    - No he hecho una llamada de teléfono por voluntad propia desde 1974.
