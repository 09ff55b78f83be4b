# yaml-language-server: $schema=../disembark.schema.json
# A company drives into an ambush with everyone aboard. How many stands would armour have saved?
title: Trucks or halftracks?
rules: armoured-stands

vehicles: { type: truck, count: 4, move: 12 } # truck, halftrack or tank; each carries one stand
infantry: { move: 5, quality: 4+ } # quality is what a Quality Check needs on a D6
guns: false # with true, each vehicle tows a gun

plays:
  - name: The truck company # a truck's passengers are lost with it
    steps: [{ move: 8 }, destroyed]
  - name: The halftrack company # each stand survives if it passes its check
    with: { vehicles.type: halftrack }
    steps: [{ move: 8 }, destroyed]
