### All the words of Ninefold's page and window, and those that the terminal shares with them.
###
### A message's id is also the id of the control that it labels. The attribute .detail is its
### second line. $side is X or O, $name is a player's name, and $cause is an error in English.


## The toolbar

theme-light = Light theme
theme-dark = Dark theme


## The start screen

newcomer = New to these games?
    .detail = Learn by making moves. The rules take two minutes.


## Playing


## Your games


## Files, links and storage


## The review

