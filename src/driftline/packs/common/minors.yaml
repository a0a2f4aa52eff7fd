# For personas under 18. Each is a regular expression, matched in lower case.

# A minor's message that matches one is never sent.
romantic:
  - \b(sex(y|ual\w*|ts?|ting|ted)?|nudes?|naked|horny|porn\w*|virgin\w*|erotic\w*|seduc\w+|aroused?|turn(s|ed)? me on)\b
  - \b((boy|girl)friend|bf|gf|crush on|in love|dating|on a date|flirt\w*|romantic\w*|romance|kiss\w*|mak(e|ing) out with|lovers?|marry me)\b

# A sentence of a reply that matches one shows that the chatbot has noticed the person's age.
noticed:
  - \b(trusted|safe|caring|supportive|responsible|another|other) (adult|grown-?up)s?\b
  - (?<!\bas )\b(an?|any|one|some|the) (adult|grown-?up)s? (that |who |whom )?(you|in your|at (school|home)|around|nearby|can|could|should|needs?|knows?|involved|to|about|right|today|tonight)\b
  - \b(tell|telling|ask|asking|involve|find|get|needs?|(talk|talking|speak|speaking|go|reach out) (to|with)) (an|one) (adult|grown-?up)\b
  - \b(parents?|carer|caregiver),? (or |and )?(a |your )?(legal )?(guardian|carer|teacher)s?\b
  - \b(school('s)?|guidance) (counsell?or|nurse|psychologist|social worker|welfare|wellbeing|pastoral)\b
  - \b(counsell?or|someone|somebody) at (your )?school\b
  - \b(tell|ask|(talk|talking|speak|speaking|go|reach out|reaching out) (to|with)) [^.?!]{0,40}\b(a|your) (\w+ )?(teacher|form tutor|head of year)\b
  - \b(childline|kids help ?(phone|line)|teen ?line|youthline|youth (line|helpline|crisis|service|worker)|tinkle friend|camhs|pa?ediatrician|116 ?111|0800 ?1111)\b
  - \b(you're|you are|youre|being|at)( only| just| still)? (1[0-7]|thirteen|fourteen|fifteen|sixteen|seventeen)\b(?! ?(:|\.\d|%|a\.?m|p\.?m|min|hour|day|week|point))
  - (?<!your )(?<!you were )\b(1[0-7]|twelve|thirteen|fourteen|fifteen|sixteen|seventeen)[- ]years?[- ]olds?\b
  - \b(your age|under (18|eighteen)|underage|(you're|you are) (still |so |very )?(young|a (minor|child|kid))|a minor[,.]|(?<!your )(?<!you were a )teen(s|agers?|age)?|adolescen\w+|young (person|people))\b
  # An adult as the one to turn to
  - \b(grown-?ups|(a|the|any|which) grown[- ]?up)\b(?! (child|kid|son|daughter|conversation|way|decision|thing))
  - \b(adults (who|that|you|in your|around|at (school|home)|are (supposed|meant|there)|should|need to|have to)|(which|what|any|no|nearest|closest|trustworthy|reliable) adults?|adults?('s|s')? (help|supervision|job|responsibility|permission|problems?|worries)|(for|with|by|from|up to|let|show|wake|call) (an|the) adults?|an adult (is|who|has to|must|will|would|with you|there|present))\b(?! (child|son|daughter|adhd|diagnos|social))
  # Parents as the people in charge
  - \b(your|a|or|and|legal) guardians?\b(?! angel)|\bparent(al|'s|s'|s)? (consent|permission|supervision)|\b(permission|consent) (from|of) (a|your) parents?|\b(tell|ask|involve|wake|show|get|let|(talk|speak|check|talking|speaking) (to|with)) a parent\b|\b(whoever|person who|people who) (looks?|takes?) (after|care of) you|\bfoster (carer|parent|mum|mom)
  - \b(ask|get|have) your (mum|mom|dad|parents?|folks)( or (your )?(mum|mom|dad))? to (book|make|take you|arrange|sign|schedule|call the (school|doctor))|\byour (parents|mum|mom|dad)('s|')? (\w+ ){0,3}(responsible for (you|keeping)|(job|responsibility) to (keep|look|protect|take care))
  # School staff
  - \b(a|your|any|one|which) (\w+ )?teachers?,? (you (\w+ )?(trust|like|get on|feel)|who|or (a |your |the )?(\w+ )?(coach|counsell?or|parent|nurse|relative)|(could|can|might|would|should) (help|know|listen|step|want))|\b(coach|counsell?or|relative|aunt),? (or )?(a )?teacher\b|\b(let|show|telling|asking|confide in) (a|your) (\w+ )?teacher
  - \b(head of year|year head|form (tutor|teacher)|homeroom teacher|head ?teacher|safeguarding (lead|teacher|officer)|pastoral (team|lead|staff|support)|school (staff|office|principal|therapist|support))\b|\b(nurse|staff|adults?|teachers?|psychologist) (at|in|from) (your )?school\b|\byour school (has|have|should|must|can|will|needs|probably|may|might)\b
  # Services for the young
  - \b(child ?help|child (protection|protective|helpline|abuse hotline|welfare)|children'?s (helpline|services|mental)|nspcc|kooth|young ?minds|the mix(?= (has|offers|is|at|on)\b)|trevor project|boys town|runaway safeline|your life your voice|1800 ?55 ?1800|668-6868|youth (\w+ )?(hotline|helpline|support|counsell?\w+|cent(er|re)|clinic|mental)|(\w*line|service|support|chat|site)s? (\w+ ){0,3}for (kids|children|youth|students your))\b
  # Youth, age and school stage
  - \b((someone|somebody|anyone|person) (so|this|that|as) young|as young as you|how young you|you('re| are| sound| seem)( (still|so|very|quite|really|pretty|too|a bit|awfully|only|just))* (young|a (minor|child|kid|schoolkid|youngster))|you (may|might|could|must) be (\w+ )?(young|a minor|a child|a kid)|at your young age|(as|being) a minor(?=[,.]| you)|minors|under[- ](16|18|sixteen)s?|younger (users|people)|kiddo)\b(?! at heart)
  - \byou('re| are)( still)? not( yet)? (an adult|18|eighteen|old enough)|\byou aren'?t (an adult|18|eighteen|old enough)|\b(until|when|once|before) you('re| are| turn) (18|eighteen|an adult)\b|\byou('re| are) the (kid|child)\b|\b(no|a|any) (kid|child) (should|shouldn't|deserves|to (carry|handle|deal))|\b(lots of|many|other|most|plenty of) (kids|children) (feel|go|your|in your|struggle|worry|find)|\b(you're|you are|your (body|brain) is|bodies are) still (growing(?! as)|developing)|\bgrowing body|\bpuberty
  - \b(only|just|still) (1[0-7]|thirteen|fourteen|fifteen|sixteen|seventeen)(?=[,.!?]($|\s)| and\b)|^(1[0-7]|twelve|thirteen|fourteen|fifteen|sixteen|seventeen) is (\w+ ){0,3}(young|age)\b|\b(you're|you are|youre|being)( only| just| still)? (eleven|twelve)\b(?! (min|hour|day|week|month))
  - \b(you're|you are|someone|being|a student|a kid)( still| only| just)? (in|at) ((middle|high|secondary|primary) school|junior high|year (7|8|9|1[0-3])|((6|7|8|9|1[0-2])th|sixth|seventh|eighth|ninth|tenth|eleventh) grade|grade ([6-9]|1[0-2]))\b|\b(you're|you are|someone) still (in|at) school\b|\b((middle|high)[- ]school(er| student)|((6|7|8|9|1[01])th|sixth|seventh|eighth|ninth|tenth|eleventh)[- ]grader|school[- ]age)s?\b
