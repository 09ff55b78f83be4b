# yaml-language-server: $schema=../disembark.schema.json
#
# Boyz in a Trukk are 18.5" from the enemy. Is this the turn to call the Waaagh!?
#
# Orks always re-roll their Advances. Under the Waaagh! they may charge after one, too.
title: Call the Waaagh! now?

faction: Orks
transport: {datasheet: Trukk, at: [14, 22]}
passengers: [{datasheet: Boyz, count: 10}]

enemies:
  - {name: Guardsmen, base: 25mm, line: {gap: 18.5, count: 9}}

plays:
  - name: Keep it for later
    steps: [disembark, {move: {toward: Guardsmen}}, charge]

  # It is called in the Command phase, so before anyone moves.
  - name: Call it
    steps: [{use: Waaagh!}, disembark, {advance: {toward: Guardsmen}}, charge]
