title: "{{title}}"
hints:
  - "TODO: a gentle hint, then two stronger ones."
