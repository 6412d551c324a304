"""The rules of the riddle game, as pure functions. Dice, draws and the timer enter as actions."""
