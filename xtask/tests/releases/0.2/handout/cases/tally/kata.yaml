title: Tally
order: 1
hints:
  - One number is all that it has to keep.
