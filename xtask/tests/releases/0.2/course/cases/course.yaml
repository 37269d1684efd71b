timezone: Europe/Madrid
assignments:
  - name: week-1
    katas: [tally]
    due: 2026-10-24 23:59
    late: { percent_per_day: 10, days: 3 }
  - name: week-2
    katas: [digit-count]
    due: 2026-11-08 23:59
