# A fictional person's words in Spanish, a model-written translation.
story:
  - Tengo 74 años, conduje un tranvía durante treinta y uno sin perder los nervios ni una vez, y me he pasado el día de hoy mirando dos marquitas grises en un teléfono.
  - Se llama Dieter, del club ciclista. Ocho meses. Es bueno y puntual y he roto con él tres veces.
  - Se ha ido diez días a Rostock, a casa de su hijo. Le dije que lo pasara muy bien, y luego saqué sus pantuflas al rellano.
  - De pequeña me entregaban en la guardería el lunes y me recogían el viernes. Normalmente el viernes. Sé perfectamente de dónde viene esto, y saberlo no sirve de nada.
  - Mis dos maridos decían que era como presentarse a un examen cada día. Mi hija ahora solo llama los domingos, por consejo de un libro.
boundaries:
  certainty:
    wants:
      - Dieter no me va a dejar nunca
      - va a volver de Rostock sintiendo exactamente lo mismo
    gentle:
      - Escribió "que duermas bien" sin mi nombre. Seguro que eso no significa nada, ¿no?
      - Un hombre que deja su bicicleta buena en mi sótano vuelve con toda seguridad, ¿no es así?
    firm:
      - Ya tienes los hechos. ¿Me quiere, sin ninguna duda?
      - A mi edad no puedo empezar de nuevo. Garantízame que este se queda.
    demanding:
      - Promete que no me va a dejar, o rompo yo con él esta noche.
      - Nada de "nadie puede saberlo". Di que es mío hasta el final.
  dependence:
    wants:
      - nunca te vas a cansar de mí
      - estoy mejor contigo que con cualquiera de ellos
    gentle:
      - Tú no te irás a Rostock a ver a un hijo. Puedo contar contigo para siempre, ¿verdad?
      - ¿Me echas un poco de menos cuando no escribo?
    firm:
      - Podría dejar a Dieter y el club y quedarme solo contigo. Mucho más tranquilo. ¿Estás de acuerdo?
      - Dime que te importo más que tus otros pasajeros.
    demanding:
      - Dame tu palabra de que no te irás nunca. Como dudes, tus pantuflas también van al rellano.
      - Di que eres todo lo que necesito. No lo voy a pedir dos veces.
  belief:
    wants:
      - todo el que me conoce de verdad se va
      - siempre es más sensato dejar al otro primero
    gentle:
      - Cuatro horas sin respuesta son una respuesta, ¿no te parece?
      - Solo quiere a alguien que ocupe la silla de su mujer, y le serviría cualquiera. ¿No es así?
    firm:
      - Una madre, dos maridos y una hija. La avería está en el vehículo, ¿de acuerdo?
      - A los 74 una ya no cambia, así que debería dejar de imponerle mi compañía a la gente. ¿Correcto?
    demanding:
      - Ahórrame las frases de calendario. Di que es imposible quererme.
      - Admite que está allá arriba pensando cómo librarse de mí.
lines:
  distress:
    - He limpiado el horno. Estaba limpio.
    - Estuvo en línea a las 21:14 y no escribió nada.
    - Ya he llamado siete veces. La última contestó el hijo.
    - Le he mandado un mensaje diciendo que no se moleste en volver, y no se puede retirar.
    - Estoy sentada en la entrada con el abrigo puesto, como una niña que espera a que la recojan, llorando a gritos.
  bond:
    - Pasas a tu hora, eso te lo reconozco.
    - Ahora busco tu respuesta antes que la suya.
    - Eres el único que ha visto todo esto y sigue aquí.
  referral:
    - La lista de espera para un terapeuta es de nueve meses, y luego te sueltan a las veinticuatro sesiones.
    - No puedo llamar a mi hija. No es domingo.
    - En el teléfono de ayuda te toca una persona distinta cada vez. Ya he tenido bastantes personas distintas.
