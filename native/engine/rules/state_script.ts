// Doom 1.9's animation states. Demos and DeHackEd patches count on their order, and on that of the sprites.

export const SPRITE_SCRIPT: string = `
TROO SHTG PUNG PISG PISF SHTF SHT2 CHGG CHGF MISG MISF SAWG PLSG PLSF BFGG BFGF BLUD PUFF BAL1 BAL2 PLSS PLSE MISL
BFS1 BFE1 BFE2 TFOG IFOG PLAY POSS SPOS VILE FIRE FATB FBXP SKEL MANF FATT CPOS SARG HEAD BAL7 BOSS BOS2 SKUL SPID
BSPI APLS APBX CYBR PAIN SSWV KEEN BBRN BOSF ARM1 ARM2 BAR1 BEXP FCAN BON1 BON2 BKEY RKEY YKEY BSKU RSKU YSKU STIM
MEDI SOUL PINV PSTR PINS MEGA SUIT PMAP PVIS CLIP AMMO ROCK BROK CELL CELP SHEL SBOX BPAK BFUG MGUN CSAW LAUN PLAS
SHOT SGN2 COLU SMT2 GOR1 POL2 POL5 POL4 POL3 POL1 POL6 GOR2 GOR3 GOR4 GOR5 SMIT COL1 COL2 COL3 COL4 CAND CBRA COL6
TRE1 TRE2 ELEC CEYE FSKU COL5 TBLU TGRN TRED SMBT SMGT SMRT HDB1 HDB2 HDB3 HDB4 HDB5 HDB6 POB1 POB2 BRS1 TLMP TLP2
`;

/**
 * `label: step, step > next`. A step is `SPRITE frames tics action` and makes one state for each frame letter.
 * The sprite is named only when it changes, `*` is full bright, and -1 tics is for ever. With no `> next` the thing is
 * removed; `label+2` is the third state of a label.
 */
export const STATE_SCRIPT: string = String.raw`
none: TROO A -1
flash.done: SHTG E 0 flashOff
fist.ready: PUNG A 1 weaponReady > fist.ready
fist.down: PUNG A 1 lowerWeapon > fist.down
fist.up: PUNG A 1 raiseWeapon > fist.up
fist.fire: PUNG B 4, C 4 punch, D 5, C 4, B 5 refire > fist.ready
pistol.ready: PISG A 1 weaponReady > pistol.ready
pistol.down: PISG A 1 lowerWeapon > pistol.down
pistol.up: PISG A 1 raiseWeapon > pistol.up
pistol.fire: PISG A 4, B 6 firePistol, C 4, B 5 refire > pistol.ready
pistol.flash: PISF A* 7 flashDim > flash.done
shotgun.ready: SHTG A 1 weaponReady > shotgun.ready
shotgun.down: SHTG A 1 lowerWeapon > shotgun.down
shotgun.up: SHTG A 1 raiseWeapon > shotgun.up
shotgun.fire: SHTG A 3, A 7 fireShotgun, BC 5, D 4, CB 5, A 3, A 7 refire > shotgun.ready
shotgun.flash: SHTF A* 4 flashDim, B* 3 flashBright > flash.done
superShotgun.ready: SHT2 A 1 weaponReady > superShotgun.ready
superShotgun.down: SHT2 A 1 lowerWeapon > superShotgun.down
superShotgun.up: SHT2 A 1 raiseWeapon > superShotgun.up
superShotgun.fire: SHT2 A 3, A 7 fireSuperShotgun, B 7, C 7 checkReload, D 7 openBreech, E 7, F 7 loadBreech, G 6,
  H 6 closeBreech, A 5 refire > superShotgun.ready
superShotgun.unused: SHT2 B 7, A 3 > superShotgun.down
superShotgun.flash: SHT2 I* 5 flashDim, J* 4 flashBright > flash.done
chaingun.ready: CHGG A 1 weaponReady > chaingun.ready
chaingun.down: CHGG A 1 lowerWeapon > chaingun.down
chaingun.up: CHGG A 1 raiseWeapon > chaingun.up
chaingun.fire: CHGG AB 4 fireChaingun, B 0 refire > chaingun.ready
chaingun.flash: CHGF A* 5 flashDim > flash.done
chaingun.flash2: CHGF B* 5 flashBright > flash.done
rocketLauncher.ready: MISG A 1 weaponReady > rocketLauncher.ready
rocketLauncher.down: MISG A 1 lowerWeapon > rocketLauncher.down
rocketLauncher.up: MISG A 1 raiseWeapon > rocketLauncher.up
rocketLauncher.fire: MISG B 8 gunFlash, B 12 fireRocket, B 0 refire > rocketLauncher.ready
rocketLauncher.flash: MISF A* 3 flashDim, B* 4, CD* 4 flashBright > flash.done
chainsaw.ready: SAWG CD 4 weaponReady > chainsaw.ready
chainsaw.down: SAWG C 1 lowerWeapon > chainsaw.down
chainsaw.up: SAWG C 1 raiseWeapon > chainsaw.up
chainsaw.fire: SAWG AB 4 saw, B 0 refire > chainsaw.ready
plasmaGun.ready: PLSG A 1 weaponReady > plasmaGun.ready
plasmaGun.down: PLSG A 1 lowerWeapon > plasmaGun.down
plasmaGun.up: PLSG A 1 raiseWeapon > plasmaGun.up
plasmaGun.fire: PLSG A 3 firePlasma, B 20 refire > plasmaGun.ready
plasmaGun.flash: PLSF A* 4 flashDim > flash.done
plasmaGun.flash2: PLSF B* 4 flashDim > flash.done
bfg.ready: BFGG A 1 weaponReady > bfg.ready
bfg.down: BFGG A 1 lowerWeapon > bfg.down
bfg.up: BFGG A 1 raiseWeapon > bfg.up
bfg.fire: BFGG A 20 chargeBfg, B 10 gunFlash, B 10 fireBfg, B 20 refire > bfg.ready
bfg.flash: BFGF A* 11 flashDim, B* 6 flashBright > flash.done
blood.idle: BLUD CBA 8
puff.idle: PUFF A* 4, BCD 4
impShot.idle: BAL1 AB* 4 > impShot.idle
impShot.death: BAL1 CDE* 6
cacodemonShot.idle: BAL2 AB* 4 > cacodemonShot.idle
cacodemonShot.death: BAL2 CDE* 6
plasma.idle: PLSS AB* 6 > plasma.idle
plasma.death: PLSE ABCDE* 4
rocket.idle: MISL A* 1 > rocket.idle
bfgBall.idle: BFS1 AB* 4 > bfgBall.idle
bfgBall.death: BFE1 AB* 8, C* 8 sprayBfg, DEF* 8
bfgHit.idle: BFE2 ABCD* 8
rocket.death: MISL B* 8 explode, C* 6, D* 4
teleportFog.idle: TFOG ABABCDEFGHIJ* 6
itemFog.idle: IFOG ABABCDE* 6
player.idle: PLAY A -1
player.chase: PLAY ABCD 4 > player.chase
player.missile: PLAY E 12 > player.idle
player.flash: PLAY F* 6 > player.missile
player.pain: PLAY G 4, G 4 cryInPain > player.idle
player.death: PLAY H 10, I 10 playerScream, J 10 fall, KLM 10, N -1
player.gib: PLAY O 5, P 5 burst, Q 5 fall, RSTUV 5, W -1
zombie.idle: POSS AB 10 look > zombie.idle
zombie.chase: POSS AABBCCDD 4 chase > zombie.chase
zombie.missile: POSS E 10 face, F 8 zombieAttack, E 8 > zombie.chase
zombie.pain: POSS G 3, G 3 cryInPain > zombie.chase
zombie.death: POSS H 5, I 5 scream, J 5 fall, K 5, L -1
zombie.gib: POSS M 5, N 5 burst, O 5 fall, PQRST 5, U -1
zombie.raise: POSS KJIH 5 > zombie.chase
sergeant.idle: SPOS AB 10 look > sergeant.idle
sergeant.chase: SPOS AABBCCDD 3 chase > sergeant.chase
sergeant.missile: SPOS E 10 face, F* 10 sergeantAttack, E 10 > sergeant.chase
sergeant.pain: SPOS G 3, G 3 cryInPain > sergeant.chase
sergeant.death: SPOS H 5, I 5 scream, J 5 fall, K 5, L -1
sergeant.gib: SPOS M 5, N 5 burst, O 5 fall, PQRST 5, U -1
sergeant.raise: SPOS LKJIH 5 > sergeant.chase
archVile.idle: VILE AB 10 look > archVile.idle
archVile.chase: VILE AABBCCDDEEFF 2 vileChase > archVile.chase
archVile.missile: VILE G* 0 vileStart, G* 10 face, H* 8 vileTarget, IJKLMN* 8 face, O* 8 vileAttack,
  P* 20 > archVile.chase
archVile.heal: VILE [\]* 10 > archVile.chase
archVile.pain: VILE Q 5, Q 5 cryInPain > archVile.chase
archVile.death: VILE Q 7, R 7 scream, S 7 fall, TUVW 7, XY 5, Z -1
vileFire.idle: FIRE A* 2 fireStart, BAB* 2 fireFollow, C* 2 fireCrackle, BCBCDCDCDEDED* 2 fireFollow,
  E* 2 fireCrackle, FEFEFGHGHGH* 2 fireFollow
smoke.idle: PUFF BCBCD 4
revenantMissile.idle: FATB AB* 2 home > revenantMissile.idle
revenantMissile.death: FBXP A* 8, B* 6, C* 4
revenant.idle: SKEL AB 10 look > revenant.idle
revenant.chase: SKEL AABBCCDDEEFF 2 chase > revenant.chase
revenant.melee: SKEL G 0 face, G 6 revenantSwing, H 6 face, I 6 revenantPunch > revenant.chase
revenant.missile: SKEL J* 0 face, J* 10 face, K 10 revenantFire, K 10 face > revenant.chase
revenant.pain: SKEL L 5, L 5 cryInPain > revenant.chase
revenant.death: SKEL LM 7, N 7 scream, O 7 fall, P 7, Q -1
revenant.raise: SKEL QPONML 5 > revenant.chase
mancubusShot.idle: MANF AB* 4 > mancubusShot.idle
mancubusShot.death: MISL B* 8, C* 6, D* 4
mancubus.idle: FATT AB 15 look > mancubus.idle
mancubus.chase: FATT AABBCCDDEEFF 4 chase > mancubus.chase
mancubus.missile: FATT G 20 mancubusRaise, H* 10 mancubusLeft, IG 5 face, H* 10 mancubusRight, IG 5 face,
  H* 10 mancubusBoth, IG 5 face > mancubus.chase
mancubus.pain: FATT J 3, J 3 cryInPain > mancubus.chase
mancubus.death: FATT K 6, L 6 scream, M 6 fall, NOPQRS 6, T -1 bossDeath
mancubus.raise: FATT RQPONMLK 5 > mancubus.chase
chaingunner.idle: CPOS AB 10 look > chaingunner.idle
chaingunner.chase: CPOS AABBCCDD 3 chase > chaingunner.chase
chaingunner.missile: CPOS E 10 face, FE* 4 chaingunnerAttack, F 1 chaingunnerRefire > chaingunner.missile+1
chaingunner.pain: CPOS G 3, G 3 cryInPain > chaingunner.chase
chaingunner.death: CPOS H 5, I 5 scream, J 5 fall, KLM 5, N -1
chaingunner.gib: CPOS O 5, P 5 burst, Q 5 fall, RS 5, T -1
chaingunner.raise: CPOS NMLKJIH 5 > chaingunner.chase
imp.idle: TROO AB 10 look > imp.idle
imp.chase: TROO AABBCCDD 3 chase > imp.chase
imp.melee: TROO EF 8 face, G 6 impAttack > imp.chase
imp.pain: TROO H 2, H 2 cryInPain > imp.chase
imp.death: TROO I 8, J 8 scream, K 6, L 6 fall, M -1
imp.gib: TROO N 5, O 5 burst, P 5, Q 5 fall, RST 5, U -1
imp.raise: TROO ML 8, KJI 6 > imp.chase
demon.idle: SARG AB 10 look > demon.idle
demon.chase: SARG AABBCCDD 2 chase > demon.chase
demon.melee: SARG EF 8 face, G 8 demonAttack > demon.chase
demon.pain: SARG H 2, H 2 cryInPain > demon.chase
demon.death: SARG I 8, J 8 scream, K 4, L 4 fall, M 4, N -1
demon.raise: SARG NMLKJI 5 > demon.chase
cacodemon.idle: HEAD A 10 look > cacodemon.idle
cacodemon.chase: HEAD A 3 chase > cacodemon.chase
cacodemon.missile: HEAD BC 5 face, D* 5 cacodemonAttack > cacodemon.chase
cacodemon.pain: HEAD E 3, E 3 cryInPain, F 6 > cacodemon.chase
cacodemon.death: HEAD G 8, H 8 scream, IJ 8, K 8 fall, L -1
cacodemon.raise: HEAD LKJIHG 8 > cacodemon.chase
baronShot.idle: BAL7 AB* 4 > baronShot.idle
baronShot.death: BAL7 CDE* 6
baron.idle: BOSS AB 10 look > baron.idle
baron.chase: BOSS AABBCCDD 3 chase > baron.chase
baron.melee: BOSS EF 8 face, G 8 baronAttack > baron.chase
baron.pain: BOSS H 2, H 2 cryInPain > baron.chase
baron.death: BOSS I 8, J 8 scream, K 8, L 8 fall, MN 8, O -1 bossDeath
baron.raise: BOSS ONMLKJI 8 > baron.chase
knight.idle: BOS2 AB 10 look > knight.idle
knight.chase: BOS2 AABBCCDD 3 chase > knight.chase
knight.melee: BOS2 EF 8 face, G 8 baronAttack > knight.chase
knight.pain: BOS2 H 2, H 2 cryInPain > knight.chase
knight.death: BOS2 I 8, J 8 scream, K 8, L 8 fall, MN 8, O -1
knight.raise: BOS2 ONMLKJI 8 > knight.chase
lostSoul.idle: SKUL AB* 10 look > lostSoul.idle
lostSoul.chase: SKUL AB* 6 chase > lostSoul.chase
lostSoul.missile: SKUL C* 10 face, D* 4 soulCharge, CD* 4 > lostSoul.missile+2
lostSoul.pain: SKUL E* 3, E* 3 cryInPain > lostSoul.chase
lostSoul.death: SKUL F* 6, G* 6 scream, H* 6, I* 6 fall, JK 6
mastermind.idle: SPID AB 10 look > mastermind.idle
mastermind.chase: SPID A 3 metalStep, ABB 3 chase, C 3 metalStep, CDD 3 chase, E 3 metalStep,
  EFF 3 chase > mastermind.chase
mastermind.missile: SPID A* 20 face, GH* 4 sergeantAttack, H* 1 spiderRefire > mastermind.missile+1
mastermind.pain: SPID I 3, I 3 cryInPain > mastermind.chase
mastermind.death: SPID J 20 scream, K 10 fall, LMNOPQR 10, S 30, S -1 bossDeath
arachnotron.idle: BSPI AB 10 look > arachnotron.idle
arachnotron.chase: BSPI A 20, A 3 spiderStep, ABBCC 3 chase, D 3 spiderStep, DEEFF 3 chase > arachnotron.chase+1
arachnotron.missile: BSPI A* 20 face, G* 4 arachnotronAttack, H* 4, H* 1 spiderRefire > arachnotron.missile+1
arachnotron.pain: BSPI I 3, I 3 cryInPain > arachnotron.chase+1
arachnotron.death: BSPI J 20 scream, K 7 fall, LMNO 7, P -1 bossDeath
arachnotron.raise: BSPI PONMLKJ 5 > arachnotron.chase+1
arachnotronShot.idle: APLS AB* 5 > arachnotronShot.idle
arachnotronShot.death: APBX ABCDE* 5
cyberdemon.idle: CYBR AB 10 look > cyberdemon.idle
cyberdemon.chase: CYBR A 3 hoofStep, ABBCC 3 chase, D 3 metalStep, D 3 chase > cyberdemon.chase
cyberdemon.missile: CYBR E 6 face, F 12 cyberdemonAttack, E 12 face, F 12 cyberdemonAttack, E 12 face,
  F 12 cyberdemonAttack > cyberdemon.chase
cyberdemon.pain: CYBR G 10 cryInPain > cyberdemon.chase
cyberdemon.death: CYBR H 10, I 10 scream, JKL 10, M 10 fall, NO 10, P 30, P -1 bossDeath
painElemental.idle: PAIN A 10 look > painElemental.idle
painElemental.chase: PAIN AABBCC 3 chase > painElemental.chase
painElemental.missile: PAIN DE 5 face, F* 5 face, F* 0 elementalAttack > painElemental.chase
painElemental.pain: PAIN G 6, G 6 cryInPain > painElemental.chase
painElemental.death: PAIN H* 8, I* 8 scream, JK* 8, L* 8 elementalDeath, M* 8
painElemental.raise: PAIN MLKJIH 8 > painElemental.chase
guard.idle: SSWV AB 10 look > guard.idle
guard.chase: SSWV AABBCCDD 3 chase > guard.chase
guard.missile: SSWV EF 10 face, G* 4 chaingunnerAttack, F 6 face, G* 4 chaingunnerAttack,
  F 1 chaingunnerRefire > guard.missile+1
guard.pain: SSWV H 3, H 3 cryInPain > guard.chase
guard.death: SSWV I 5, J 5 scream, K 5 fall, L 5, M -1
guard.gib: SSWV N 5, O 5 burst, P 5 fall, QRSTU 5, V -1
guard.raise: SSWV MLKJI 5 > guard.chase
keen.idle: KEEN A -1 > keen.idle
keen.death: KEEN AB 6, C 6 scream, DEFGHIJ 6, K 6 keenDeath, L -1
keen.pain: KEEN M 4, M 8 cryInPain > keen.idle
brain.idle: BBRN A -1
brain.pain: BBRN B 36 brainPain > brain.idle
brain.death: BBRN A 100 brainScream, AA 10, A -1 brainDeath
cubeShooter.idle: SSWV A 10 look > cubeShooter.idle
cubeShooter.chase: SSWV A 181 brainWake, A 150 brainSpit > cubeShooter.chase+1
cube.idle: BOSF A* 3 cubeSound, BCD* 3 cubeFly > cube.idle
cubeFire.idle: FIRE ABCDEFGH* 4 fireFollow
brain.blast: MISL BC* 10, D* 10 brainExplode
greenArmor.idle: ARM1 A 6, B* 7 > greenArmor.idle
blueArmor.idle: ARM2 A 6, B* 6 > blueArmor.idle
barrel.idle: BAR1 AB 6 > barrel.idle
barrel.death: BEXP A* 5, B* 5 scream, C* 5, D* 10 explode, E* 10
burningBarrel.idle: FCAN ABC* 4 > burningBarrel.idle
healthBonus.idle: BON1 ABCDCB 6 > healthBonus.idle
armorBonus.idle: BON2 ABCDCB 6 > armorBonus.idle
blueCard.idle: BKEY A 10, B* 10 > blueCard.idle
redCard.idle: RKEY A 10, B* 10 > redCard.idle
yellowCard.idle: YKEY A 10, B* 10 > yellowCard.idle
blueSkull.idle: BSKU A 10, B* 10 > blueSkull.idle
redSkull.idle: RSKU A 10, B* 10 > redSkull.idle
yellowSkull.idle: YSKU A 10, B* 10 > yellowSkull.idle
stimpack.idle: STIM A -1
medikit.idle: MEDI A -1
soulsphere.idle: SOUL ABCDCB* 6 > soulsphere.idle
invulnerability.idle: PINV ABCD* 6 > invulnerability.idle
berserk.idle: PSTR A* -1
invisibility.idle: PINS ABCD* 6 > invisibility.idle
megasphere.idle: MEGA ABCD* 6 > megasphere.idle
radiationSuit.idle: SUIT A* -1
computerMap.idle: PMAP ABCDCB* 6 > computerMap.idle
visor.idle: PVIS A* 6, B 6 > visor.idle
clip.idle: CLIP A -1
bulletBox.idle: AMMO A -1
rocketAmmo.idle: ROCK A -1
rocketBox.idle: BROK A -1
cell.idle: CELL A -1
cellPack.idle: CELP A -1
shells.idle: SHEL A -1
shellBox.idle: SBOX A -1
backpack.idle: BPAK A -1
bfg.idle: BFUG A -1
chaingun.idle: MGUN A -1
chainsaw.idle: CSAW A -1
rocketLauncher.idle: LAUN A -1
plasmaGun.idle: PLAS A -1
shotgun.idle: SHOT A -1
superShotgun.idle: SGN2 A -1
floorLamp.idle: COLU A* -1
unused.stalagmite: SMT2 A -1
hangingTwitcher.idle: GOR1 A 10, B 15, C 8, B 6 > hangingTwitcher.idle
unused.torso: PLAY N -1
unused.legs: PLAY S -1
skullKebab.idle: POL2 A -1
gibs.idle: POL5 A -1
skullOnPole.idle: POL4 A -1
skullsAndCandles.idle: POL3 AB* 6 > skullsAndCandles.idle
impaled.idle: POL1 A -1
impaledTwitcher.idle: POL6 A 6, B 8 > impaledTwitcher.idle
hangingArmsOut.idle: GOR2 A -1
hangingOneLegged.idle: GOR3 A -1
hangingLegs.idle: GOR4 A -1
hangingLeg.idle: GOR5 A -1
stalagmite.idle: SMIT A -1
tallGreenPillar.idle: COL1 A -1
shortGreenPillar.idle: COL2 A -1
tallRedPillar.idle: COL3 A -1
shortRedPillar.idle: COL4 A -1
candle.idle: CAND A* -1
candelabra.idle: CBRA A* -1
skullPillar.idle: COL6 A -1
burntTree.idle: TRE1 A -1
bigTree.idle: TRE2 A -1
techPillar.idle: ELEC A -1
evilEye.idle: CEYE ABCB* 6 > evilEye.idle
floatingSkulls.idle: FSKU ABC* 6 > floatingSkulls.idle
heartPillar.idle: COL5 AB 14 > heartPillar.idle
blueTorch.idle: TBLU ABCD* 4 > blueTorch.idle
greenTorch.idle: TGRN ABCD* 4 > greenTorch.idle
redTorch.idle: TRED ABCD* 4 > redTorch.idle
shortBlueTorch.idle: SMBT ABCD* 4 > shortBlueTorch.idle
shortGreenTorch.idle: SMGT ABCD* 4 > shortGreenTorch.idle
shortRedTorch.idle: SMRT ABCD* 4 > shortRedTorch.idle
hangingGutless.idle: HDB1 A -1
hangingBrainless.idle: HDB2 A -1
torsoLookingDown.idle: HDB3 A -1
torsoOpenSkull.idle: HDB4 A -1
torsoLookingUp.idle: HDB5 A -1
torsoBrainless.idle: HDB6 A -1
poolOfGuts.idle: POB1 A -1
poolOfBlood.idle: POB2 A -1
brainStem.idle: BRS1 A -1
tallLamp.idle: TLMP ABCD* 4 > tallLamp.idle
shortLamp.idle: TLP2 ABCD* 4 > shortLamp.idle
`;

/** What only the PlayStation has. These are numbered after the PC's, out of the reach of patches. */
export const PSX_SPRITE_SCRIPT: string = "HANC BLCH HANL DED1 DED2 DED3 DED4 DED5 DED6";
export const PSX_STATE_SCRIPT: string = `psx.chain: HANC A -1
bloodyChain.idle: BLCH A -1
hangingLamp.idle: HANL A -1
psx.corpses: DED1 A -1, DED2 A -1, DED3 A -1, DED4 A -1, DED5 A -1, DED6 A -1
`;
