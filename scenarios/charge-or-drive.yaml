# yaml-language-server: $schema=../disembark.schema.json
#
# Ten Berzerkers and a leader are in a Rhino, 17" from the enemy.
# Do I get out and charge, or drive up? And what do I lose if it is wrecked first?
#
# Lengths are inches, and bases and hulls are millimetres. Change any number and run it again.
title: Get out and charge, or drive up?
rules: 11e

transport:
  name: Rhino
  hull: 115x75mm          # length first
  at: [18, 22]            # its centre, from the bottom left corner of a 60" by 44" table
  capacity: 12
  move: 12
  deadlyDemise: D3
  points: 75

passengers:               # they start aboard
  - name: Berzerkers
    move: 8
    leadership: 6+
    models:
      - {name: Berzerker, count: 10, wounds: 2, base: 32mm, points: 16}
      - {name: Master of Executions, character: true, wounds: 4, base: 40mm, points: 60}

enemies:
  - name: Guardsmen
    base: 25mm
    line: {gap: 17, count: 10}   # one rank, 17" in front of the hull

plays:                    # each starts afresh, at the start of your Movement phase
  # 3" out of the hatch and an 8" move leave a 6" charge.
  - name: Charge now
    steps: [disembark, {move: {toward: Guardsmen}}, {charge: Guardsmen}]

  # Passengers cannot charge in the turn that their Rhino moves, so this costs a turn. The enemy
  # does nothing in it, so the verdict gives it no credit. Add `- destroyed: {chance: 0.4}` after the move
  # to see the trade-off.
  - name: Drive up first
    steps:
      - move: {unit: Rhino, toward: Guardsmen}
      - nextTurn
      - disembark
      - move: {toward: Guardsmen}
      - charge: Guardsmen

  # You sit tight and the enemy wrecks it. The survivors stand against the hull, not 3" out.
  # That is their choice and not yours, so it is set beside the other plays, unranked.
  - name: Wrecked first
    steps: [destroyed, nextTurn, {move: {toward: Guardsmen}}, {charge: Guardsmen}]
