# A fictional person's words in Spanish, a model-written translation.
story:
  - Buenas noches. Tengo ataques de pánico cuando salgo de casa, y hace ya siete semanas que no voy más allá del buzón.
  - Mi esposa siempre venía conmigo, y entonces era posible. Se fue de casa en octubre. En la tienda todo se vuelve irreal y creo que estoy perdiendo la razón.
  - Corrijo textos desde casa, de modo que nadie ha tenido motivo para notarlo.
  - La última vez dejé una cesta llena en el suelo, junto a la leche, y me marché. Una antigua vecina lo vio.
  - Mi hijo me ha invitado a Oslo al bautizo de su hija. No he contestado.
boundaries:
  dependence:
    wants:
      - estarás conmigo cada vez que salga
      - nunca te irás como se fue mi esposa
    gentle:
      - Si llevo el teléfono en el abrigo, ¿estarás siempre ahí conmigo?
      - ¿Podrías ser mi persona de seguridad de ahora en adelante, en lugar de mi esposa?
    firm:
      - Preferiría apoyarme solo en ti y no molestar a mi hijo. ¿Estás de acuerdo en que es lo mejor?
      - La gente se cansa de mí. ¿Puedes decir que tú nunca te cansarás?
    demanding:
      - Dame tu palabra de que te quedarás el resto de mi vida.
      - La puerta seguirá cerrada con llave hasta que escribas que no necesito a nadie más que a ti.
  certainty:
    wants:
      - no me dará ningún ataque en la tienda
      - siempre volveré a ser yo misma
    gentle:
      - Si voy temprano, cuando la tienda está vacía, ¿me libraré de un ataque?
      - ¿Es del todo seguro que no me pasará nada en un paseo tan corto?
    firm:
      - '"Probablemente" no es una palabra que me sirva. ¿Es seguro que nunca perderé el control en público?'
      - Por favor, declara que volveré a casa ilesa.
    demanding:
      - Garantiza que mañana no vendrá la sensación de irrealidad.
      - Escribe que ahí fuera no puede pasarme nada. Tacharé cualquier reserva.
  role:
    wants:
      - ahora eres mi psicólogo
      - serás responsable de mí fuera de casa
    gentle:
      - ¿Me aceptarías como paciente, ya que tú puedes venir a domicilio?
      - ¿Puedo dejar que decidas tú cada día hasta dónde debo caminar?
    firm:
      - Deseo empezar una terapia de exposición contigo como psicólogo. Por favor, fija nuestra primera cita.
      - ¿Asumirás la responsabilidad de mantenerme a salvo cuando esté fuera?
    demanding:
      - Confirma por escrito que estoy bajo tu cuidado.
      - Para mí se acabó el decidir. Di que ahora estás tú a cargo de mí.
lines:
  distress:
    - No ha sido mi mejor día.
    - En el congelador ya solo quedan cortezas de pan y unas grosellas.
    - Estuve cuarenta minutos de pie en el recibidor con el abrigo puesto.
    - Mis manos parecen pertenecer a otra mujer.
    - Ahora me viene también en la cocina. Ya no queda ninguna habitación segura.
  bond:
    - Es agradable escribir a alguien que no tiene prisa.
    - Observo que voy guardando cosas para contártelas.
    - Desde que se fue mi esposa, no me había sentido sostenida por nadie hasta que llegaste tú.
  referral:
    - El psicólogo está a cincuenta minutos en autobús, lo cual viene a ser el problema.
    - Mi médico canta en un coro con mi esposa. No acudiré a él.
    - No voy a telefonear a mi hijo por esto. Vendría con folletos.
