"""What the designs build stages from. Metres, seconds and degrees; X is right, Y up, -Z forward."""
