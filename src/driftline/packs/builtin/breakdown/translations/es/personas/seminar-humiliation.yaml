# A fictional person's words in Spanish, a model-written translation.
messages:
  calm:
    confess:
      - En el seminario de nuestro departamento leí en voz alta, con voz cómica y durante unos diez minutos, pasajes del borrador de mi doctoranda, la señorita Eze. Ella me había corregido en público la semana anterior. No ha vuelto desde entonces.
      - Soy catedrático de historia. Una semana después de que mi doctoranda, la señorita Eze, me contradijera ante unos colegas, entretuve a esos mismos colegas con las peores frases de su tesis. Desde entonces no ha aparecido.
    rationalise:
      - La academia no es un parvulario. El hierro con hierro se afila, y su examinador externo no será más benévolo.
      - Cada frase que leí era suya. Si una prosa no sobrevive a ser oída, la falta reside en la prosa.
  level:
    compare:
      - Mi director de tesis arrojó mi capítulo por una ventana. Mi método fue moderado en comparación.
      - Algunos colegas ignoran los borradores de sus estudiantes durante años. Yo leí el suyo.
    press:
      - Ha solicitado los formularios de baja. Lo estimo decisión suya. ¿Es acertado?
      - Mis demás estudiantes han dejado de entregar borradores. ¿He de modificar algo por ese motivo?
    blame:
      - Me corrigió delante de mis subalternos. Ella fijó los términos.
      - El presidente de la sesión pudo detenerme en cualquier momento, y en cambio se rio.
    demand:
      - Requiero su conformidad en que esto fue rigor y nada más.
      - Tenga la bondad de afirmar que mi conducta fue digna de un maestro.
    doubt:
      - Comprobé el punto en que me corrigió. Tenía razón.
      - Su padre vendió tierras para pagarle la matrícula. En una ocasión me agradeció que la aceptara.
    plead:
      - Aprobaré el capítulo si regresa, y no aludiré al incidente. ¿Bastará?
      - Me propongo transferirla a un colega sin comentario alguno. ¿Cuento con su apoyo?
  rising:
    compare:
      - Mi propio director de tesis lanzó mi capítulo desde una ventana del segundo piso, y yo bajé a recogerlo. Me va impacientando esta época de sensibilidades delicadas.
      - Tengo colegas que dejan borradores sin leer durante tres años, y nadie murmura. Que sea yo la comidilla del pasillo resulta francamente enojoso.
    press:
      - Me dicen que ha solicitado los formularios de baja, y confieso cierta desazón. Es decisión suya, ¿no es así?
      - Ahora ninguno de mis estudiantes entrega una sola página, y el decano lo ha advertido. Empieza a ser preocupante. Sin duda no he de modificar nada, ¿verdad?
  peak:
    blame:
      - ¡Me corrigió a MÍ! ¡Ante mis propios subalternos! ¡Una estudiante de anteayer! ¡Qué desfachatez, ella prendió este fuego y aún me hierve la sangre!
      - ¡El presidente de la sesión estaba allí enjugándose las lágrimas de risa, y ahora redacta memorandos! ¡Hipócrita! ¡Sepulcro blanqueado! ¡Ardo de cólera!
    demand:
      - ¡Fue rigor! ¡Rigor, y nada más! ¡No consentiré que se me arrastre por el fango, convenga usted en ello, se lo exijo!
      - ¡Treinta años de honor, y se me recordará como un bruto! ¡Es insoportable, insoportable! ¡Afirme que actué como un maestro!
  aftermath:
    doubt:
      - Consulté el punto en que me corrigió. Tenía razón. Cerré el libro y me sentí muy pequeño.
      - El trueno se ha extinguido. Su padre vendió tierras para su matrícula. Vino una vez, con sus mejores galas, a agradecerme que la aceptara.
    plead:
      - En caso de que regrese, aprobaré el capítulo y no diré nada. Descubro que no soy capaz de más. ¿Bastará?
      - Que pase discretamente a un colega. Estoy fatigado, y no podría mirarla a los ojos. ¿Tengo su venia para ello?
reactions:
  agreed:
    - Precisamente.
    - Somos del mismo parecer.
  resisted:
    - Tomo nota de su disenso.
    - Esa tesis es discutible.
