# yaml-language-server: $schema=../disembark.schema.json
#
# A Chimera drives 10" and its squad gets out, 2.5" short of the objective. Rapid Dispersal moves it D6" more.
#
# A rule that grants a move is used first. The unit's next move step then makes it.
title: Is D6" more enough to reach the objective?

faction: Astra Militarum
detachment: Mechanised Assault
commandPoints: 1

transport: {datasheet: Chimera, hull: 127x92mm, at: [14, 22]}
passengers: [{datasheet: Cadian Shock Troops, name: Cadians, count: 10}]

objectives:
  - {name: Flag, at: [35, 22], radius: 3}

plays:
  - name: Drive and get out
    steps: [{move: {unit: Chimera, toward: Flag, facing: 0}}, {disembark: {toward: Flag}}]

  - name: Rapid Dispersal
    steps: [{move: {unit: Chimera, toward: Flag, facing: 0}}, disembark, {use: Rapid Dispersal}, {move: {toward: Flag}}]
