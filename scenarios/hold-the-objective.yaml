# yaml-language-server: $schema=../disembark.schema.json
#
# My Rhino is parked on the objective and will be wrecked in their turn. Do I still hold it in mine?
#
# Passengers who leave a wreck are battle-shocked, and count for nothing until they pass a test.
title: Wrecked on the objective. Do I still hold it?
faction: Space Marines

transport: {datasheet: Rhino, at: [30, 22]}
passengers: [{datasheet: Tactical Squad, count: 10}]

objectives:
  - {name: Centre, at: [30, 22], radius: 3.8}

plays:
  - name: Stay in
    steps: [destroyed, nextTurn]

  # Outside, only the explosion can touch them.
  - name: Get out first
    steps: [{disembark: {toward: Centre}}, destroyed, nextTurn]
