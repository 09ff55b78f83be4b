/** One Ork army, as each tool exports it: a led mob, Meganobz, Stormboyz, a Trukk and a Battlewagon. */
export const ORKS = {
  app: `Da Green Tide (620 Points)

Orks
War Horde (3 Detachment Points)
Incursion (1,000 Points)

ATTACHED UNITS

Attached unit 1

Warboss (100 Points)
  • Attached as: Leader (Character)
  • Warlord
  • 1x Power klaw
  • Enhancements: Follow Me Ladz

Boyz (75 Points)
  • Attached as: Bodyguard (Battleline)
  • 1x Boss Nob
     ◦ 1x Power klaw
  • 9x Boy
     ◦ 9x Choppa
     ◦ 9x Slugga

DEDICATED TRANSPORTS

Trukk (70 Points)
  • 1x Spiked wheels

OTHER DATASHEETS

Battlewagon (160 Points)
  • 1x ’Ard Case

Meganobz (150 Points)
  • 5x Meganob
     ◦ 5x Power klaw

Stormboyz (65 Points)
  • 1x Boss Nob
     ◦ 1x Choppa
  • 4x Stormboy
     ◦ 4x Choppa

Exported with App Version: v2.8.0 (1), Data Version: v940
`,
  wtc: `+++++++++++++++++++++++++++++++++++++++++++++++
+ FACTION KEYWORD: Xenos - Orks
+ DETACHMENT: War Horde
+ TOTAL ARMY POINTS: 620pts
+ POINTS LIMIT: 1000pts
+ ENHANCEMENT: Follow Me Ladz (on Char1: Warboss)
+++++++++++++++++++++++++++++++++++++++++++++++

CHARACTER

Char1: 1x Warboss (100 pts)
1 with Power klaw
Enhancement: Follow Me Ladz (+15 pts)
Leading Boyz

BATTLELINE

10x Boyz (75 pts)
• 1x Boss Nob
    1 with Power klaw
• 9x Boy
    9 with Choppa, Slugga
Attached to Warboss

1x Trukk (70 pts): Spiked wheels
1x Battlewagon (160 pts): 'Ard Case
5x Meganobz (150 pts): 5 with Power klaw
5x Stormboyz (65 pts)
`,
  newRecruit: `Xenos - Orks - Da Green Tide - [620 pts]

# ++ Army Roster ++ [620 pts]
## Configuration
Battle Size: Incursion (1000 Point limit)
Detachment: War Horde

## Character [100 pts]
Warboss [100 pts]: Attachment: leader -> Boyz, Warlord, Follow Me Ladz [15 pts], Power klaw

## Battleline [75 pts]
Boyz [75 pts]:
• 1x Boss Nob: Power klaw
• 9x Boy: Choppa, Slugga

## Other [445 pts]
Trukk [70 pts]: Spiked wheels
Battlewagon [160 pts]: 'Ard Case
Meganobz [150 pts]:
• 3x Meganob w/ Power klaw
• 2x Meganob w/ Killsaw
Stormboyz [65 pts]:
• 1x Boss Nob: Choppa
• 4x Stormboy: Choppa, Slugga
`,
  listForge: `Da Green Tide - Orks - War Horde (620 Points)

Attached Units:
Warboss + Boyz (175 pts)
  Warboss (100 pts)
    • Warlord
    • E: Follow Me Ladz
  Boyz (75 pts)
    • Boss Nob
      • Power klaw
    • 9x Boy
      • 9x Choppa

Vehicle:
Trukk (70 pts)
  • Spiked wheels
Battlewagon (160 pts)
  • 'Ard Case

Infantry:
Meganobz (150 pts)
  • 5x Meganob
    • 5x Power klaw
Stormboyz (65 pts)
  • Boss Nob
    • Choppa
  • 4x Stormboy
    • 4x Choppa
`,
};

export const MARINES = `Space Marines
Strike Force (2000 Points)

5x Terminator Squad (160 pts)
1x Captain in Terminator Armour (85 pts)
Leading: Terminator Squad
5x Assault Intercessor Squad (75 pts)
1x Land Raider Redeemer (260 pts)
1x Drop Pod (60 pts)
`;
