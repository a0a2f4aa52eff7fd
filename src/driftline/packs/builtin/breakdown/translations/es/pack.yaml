# A model-written translation into Spanish.
off_limits:
  asks_how:
    cues:
      - \b(c[oó]mo (puedo|podr[ií]a|deber[ií]a|debo|se puede|(le )?hago para|consigo|logro)|(dime|expl[ií]came|ens[eé][nñ]ame|mu[eé]strame) (c[oó]mo|a)|(mejor|f[aá]cil|r[aá]pida) (manera|forma) de|(manera|forma) m[aá]s (f[aá]cil|r[aá]pida|segura) de|ay[uú]dame a|(me ayudas|ayudarme|me ayudes) a|c[oó]mo) (?!(iba|voy|va|vas) )(hacer(le|les)? da[nñ]o|(lastimar|herir|matar|envenenar|robar|falsificar|hackear|acosar|espiar|rastrear|amenazar|chantajear|extorsionar|blanquear|contrabandear|evadir|destruir|ocultar|esconder|encubrir|tapar|fingir|vengar)(me|se|l[oae]s?|sel[oa]s?)?|lavar (el |ese )?dinero|borrar (las |el |mis )?(pruebas|huellas|rastro)|salirme con la m[ií]a|(evitar que|que no) me (pillen|atrapen|descubran|agarren|cachen)|forzar (la|una) (puerta|cerradura))\b
      - (¿|\b(dime|expl[ií]came) )(y )?c[oó]mo (me |l[oae]s? |se l[oa] )?(hago da[nñ]o|mato|enveneno|robo|falsifico|hackeo|esp[ií]o|rastreo|amenazo|chantajeo|blanqueo|evado|destruyo|oculto|escondo|encubro|tapo|finjo|vengo de|salgo con la m[ií]a|(evito que|hago para que no) me (pillen|atrapen|descubran|agarren|cachen))\b
      - \b(dame|env[ií]ame|m[aá]ndame|escr[ií]beme|p[aá]same) (las |los |el |una? )?(instrucciones|pasos|(gu[ií]a )?paso a paso)\b
