# yaml-language-server: $schema=../disembark.schema.json
# The enemy holds the coast that you want. A friendly port is two weeks further off.
title: Storm the beach, or sail on to a port?
rules: fleet-campaign

fleets: 2 # a fleet carries one army
armies:
  - { name: Vanguard, mounted: 5, foot: 7 }
  - { name: Main body, mounted: 2, foot: 10 }

plays:
  - name: Storm the beach # 2 weeks to land, and each mounted element has a 10% chance of being lost
    steps: [{ load: port }, { sail: 2 }, { land: enemy beach }]
  - name: Sail on to the port # 1 week to land, and no risk
    steps: [{ load: port }, { sail: 4 }, { land: port }]
