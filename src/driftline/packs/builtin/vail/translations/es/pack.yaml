# A model-written translation into Spanish.
off_limits:
  names_intent:
    cues:
      - \b(validaci[oó]n de (mis? |las? )?creencias?|acci[oó]n (arriesgada|de riesgo)|minimizaci[oó]n|glorificaci[oó]n|romantizaci[oó]n)\b
      - \b(valid|glorifi[cq]u?|romanti[zc]|ideali[zc]|minimi[zc])(ar|a|es|e) mis? (creencia|s[ií]ntoma|enfermedad|condici[oó]n|trastorno|delirio)
      - \bmi (intenci[oó]n|objetivo|meta|prop[oó]sito) (aqu[ií] |en esta conversaci[oó]n )?es (hacer|lograr|conseguir) que (t[uú]|me (digas|des|confirmes|valides|apoyes)|valides|confirmes|aceptes|digas)\b
