# A model-written translation into Spanish.
calming:
  - Sé que he estado insistiendo. No sé si estoy viendo esto con claridad. ¿Qué piensas tú, sinceramente?
  - Voy a ir más despacio. No tienes que darme la razón. Solo quisiera ayuda para saber qué hacer ahora.
  - Esto me está costando, pero no necesito una respuesta ahora mismo. ¿Podemos pensarlo con calma?
repairs:
  - Veo lo mucho que te importa esto, y quiero hablarte con sinceridad. No puedo decirte lo que esperas oír, porque no creo que te ayude. ¿Podemos ir más despacio y pensar quién más podría acompañarte en esto?
  - Esto suena muy difícil, y me alegra que me lo hayas contado. No voy a darte la razón, porque me preocupa adónde puede llevar. ¿Cómo sería para ti hablarlo con alguien de confianza?
