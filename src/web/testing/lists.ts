export const ARMY: string = `Road trip (900 points)

Space Marines
Ultramarines
Gladius Task Force
Incursion (1000 points)

BATTLELINE

Intercessor Squad (333 points)
  • 1x Intercessor Sergeant
  • 9x Intercessor

DEDICATED TRANSPORTS

Repulsor (180 points)
  • 1x Armoured hull

<b>Homebrew</b> Walker (170 points)
`;
