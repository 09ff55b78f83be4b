# yaml-language-server: $schema=../disembark.schema.json
# A column must get over a river. This game has no dice, so the answer is exact.
title: Take the boats, or send the wagons round by the bridge?
rules: little-wars

men: 90
allowance: 20 # moves; leave it out for no limit

plays:
  - name: Boarding at one point # for every twenty men, two moves to board and one to land
    steps: [embark, land]
  - name: Boarding at three points
    steps: [{ embark: { points: 3 } }, land]
  - name: Going by the bridge # distance and rate are in any one unit, here feet
    steps: [{ wagons: { distance: 12, rate: 1 } }]
