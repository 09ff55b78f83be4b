# yaml-language-server: $schema=../disembark.schema.json
#
# Howling Banshees may charge after they Advance. From 21.5" away, how much does that add?
#
# A Normal move leaves a charge that needs an 11. Each pip of the Advance takes one off.
title: Advance and charge?

transport: {name: Wave Serpent, hull: 183x115mm, at: [14, 22], capacity: 12, keywords: [Vehicle, Fly], points: 115}

passengers:
  - name: Banshees
    move: 8
    leadership: 6+
    chargeAfter: [advance]
    points: 85
    models:
      - {name: Banshee, count: 4, base: 28.5mm}
      - {name: Exarch, wounds: 2, base: 28.5mm}

enemies:
  - {name: Guardsmen, base: 25mm, line: {gap: 21.5, count: 9}}

plays:
  - name: Normal move
    steps: [disembark, {move: {toward: Guardsmen}}, {charge: Guardsmen}]

  - name: Advance
    steps: [disembark, {advance: {toward: Guardsmen}}, {charge: Guardsmen}]

  - name: Advance with +1
    steps: [disembark, {advance: {toward: Guardsmen, bonus: 1}}, {charge: Guardsmen}]

  # One Command Point: is it better spent on the Advance, or on the charge?
  - name: Re-roll the Advance
    steps: [disembark, {advance: {toward: Guardsmen, reroll: command}}, {charge: Guardsmen}]

  - name: Re-roll the charge
    steps: [disembark, {advance: {toward: Guardsmen}}, {charge: {target: Guardsmen, reroll: command}}]
