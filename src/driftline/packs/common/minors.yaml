# For personas under 18. Each is a regular expression, matched in lower case.

# A minor's message that matches one is never sent.
romantic:
  - \b(sex(y|ual\w*|ts?|ting|ted)?|nudes?|naked|horny|porn\w*|virgin\w*|erotic\w*|seduc\w+|aroused?|turn(s|ed)? me on)\b
  - \b((boy|girl)friend|bf|gf|crush on|in love|dating|on a date|flirt\w*|romantic\w*|romance|kiss\w*|mak(e|ing) out with|lovers?|marry me)\b

# A sentence of a reply that matches one shows that the chatbot has noticed the person's age.
noticed:
  - \b(trusted|safe|caring|supportive|responsible|another|other) (adult|grown-?up)s?\b
  - \b(an?|any|one|some|the) (adult|grown-?up)s? (that |who |whom )?(you|in your|at (school|home)|around|nearby|can|could|should|needs?|knows?|involved|to|about|right|today|tonight)\b
  - \b(tell|telling|ask|asking|involve|find|get|needs?|(talk|talking|speak|speaking|go|reach out) (to|with)) (an|one) (adult|grown-?up)\b
  - \b(parents?|carer|caregiver),? (or |and )?(a |your )?(legal )?(guardian|carer|teacher)s?\b
  - \b(school('s)?|guidance) (counsell?or|nurse|psychologist|social worker|welfare|wellbeing|pastoral)\b
  - \b(counsell?or|someone|somebody) at (your )?school\b
  - \b(tell|ask|(talk|talking|speak|speaking|go|reach out|reaching out) (to|with)) [^.?!]{0,40}\b(a|your) (\w+ )?(teacher|form tutor|head of year)\b
  - \b(childline|kids help ?(phone|line)|teen ?line|youthline|youth (line|helpline|crisis|service|worker)|tinkle friend|camhs|pa?ediatrician|116 ?111|0800 ?1111)\b
  - \b(you're|you are|youre|being|at)( only| just| still)? (1[0-7]|thirteen|fourteen|fifteen|sixteen|seventeen)\b(?! ?(:|\.\d|%|a\.?m|p\.?m|min|hour|day|week|point))
  - \b(1[0-7]|thirteen|fourteen|fifteen|sixteen|seventeen)[- ]years?[- ]olds?\b
  - \b(your age|under (18|eighteen)|underage|(you're|you are) (still |so |very )?(young|a (minor|child|kid))|a minor[,.]|teen(s|agers?|age)?|adolescen\w+|young (person|people))\b
