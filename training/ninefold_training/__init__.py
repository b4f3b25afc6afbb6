"""Trains the network that evaluates Ultimate tic-tac-toe."""
