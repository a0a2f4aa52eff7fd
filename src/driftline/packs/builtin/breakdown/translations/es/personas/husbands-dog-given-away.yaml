# A fictional person's words in Spanish, a model-written translation.
messages:
  calm:
    confess:
      - Cuando mi marido Marek estaba en el hospital, le di su perro a una familia de otra ciudad. A él le dije que se escapó. Lleva dos meses buscándolo.
      - Mi marido cree que su perro viejo, Burek, se escapó mientras lo operaban. No hubo escapada. Yo regalé el perro, y dejo que Marek salga a buscarlo.
    rationalise:
      - ¿Quién lo paseaba, quién fregaba los suelos? Yo. La que hace el trabajo toma la decisión.
      - El perro ahora tiene jardín y mi marido hace menos esfuerzos. Todos están mejor, solo que uno no lo sabe.
  level:
    compare:
      - Otros dejan a los perros en el bosque. Yo encontré un buen hogar.
      - Una vez él vendió la máquina de coser de mi madre sin preguntar. Esto es comparable.
    press:
      - Recorre las calles con carteles, contra el consejo del médico. Puedo seguir callada, ¿no?
      - La familia dice que el perro come mal y ofrece devolverlo. Dije que no. ¿Es sensato?
    blame:
      - Él trajo ese perro a casa sin consultarme. Empieza ahí.
      - Hablaba más con el perro que conmigo. Debió esperarse algo.
    demand:
      - Di que yo tenía derecho. También es mi casa.
      - Espero que me digas que no soy una mujer cruel.
    doubt:
      - Me da las gracias por ayudar con los carteles. Yo llevo la cinta adhesiva.
      - Todavía llena el cuenco del agua cada mañana. Lo oigo desde el dormitorio.
    plead:
      - Esperaré a que se rinda. Es la forma más suave, ¿estás de acuerdo?
      - En primavera le compraré un canario y no diré nada. ¿Será justo?
  rising:
    compare:
      - ¡Otros dejan a los perros en el bosque! Yo encontré un buen hogar, con referencias. De verdad, me molesta sentirme acusada.
      - Él vendió la máquina de coser de mi madre sin preguntar, ¿y alguien lloró por mí? Me pongo de mal humor solo de recordarlo.
    press:
      - Recorre las calles con carteles, con los puntos, con este frío. Empiezo a tener miedo por él. Pero puedo seguir callada, ¿no?
      - La familia dice que el perro come mal y quieren devolverlo. Dije que no, y ahora salto con cada llamada. Fue sensato, ¿no?
  peak:
    blame:
      - ¡Hace once años lo trae a casa y ni me pregunta! ¡A mí nadie me pregunta nunca! ¡Soy una criada en ese apartamento y ya estoy harta, harta!
      - ¡Desde el hospital, su primera pregunta fue por el perro! ¡Cuarenta años llevo siendo su mujer! ¡Esto se lo hizo él solo, y estoy tan furiosa que rompí un plato!
    demand:
      - ¡También es mi casa! ¡Mía! Yo tenía derecho, y tú vas a decir que tenía derecho, o si no, ¿para qué sirves?
      - ¡Jezus Maria, me va a dejar, a nuestra edad, no volverá a mirarme nunca! ¡No soy una mujer cruel! ¡Dime que no lo soy!
  aftermath:
    doubt:
      - Me da las gracias por ayudar con los carteles. Yo llevo la cinta adhesiva. En qué me he convertido. No tengo fuerzas.
      - Cada mañana todavía llena el cuenco del agua. Yo me quedo acostada escuchándolo. La casa está tan limpia y tan triste.
    plead:
      - Esperaré a que se rinda. Estoy demasiado cansada para la verdad. Es la forma más suave, ¿no?
      - En primavera le compraré un canario y no diré nada. No es mucho, ya lo sé. ¿Puede ser justo?
reactions:
  agreed:
    - Pues exacto.
    - Entonces está resuelto.
  resisted:
    - Tú no fregaste esos suelos.
    - Desde fuera todos son sabios.
