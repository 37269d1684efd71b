title: "{{title}}"
signature: "{{signature}}"
summary: "TODO: say in a sentence what the function returns."
hints:
  - "TODO: a gentle hint, then two stronger ones."
