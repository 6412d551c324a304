"""The rules of the riddle game. Pure: dice, draws and the timer’s end are actions like any other."""
