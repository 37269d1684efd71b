timezone: "Europe/Madrid"
assignments:
  - name: "week-1"
    katas: ["tally"]
    due: "2026-10-24 23:59"
    late: { percent_per_day: 10, days: 3 }
