void move(inout Corner corner) {
    corner.place = corner.position;
}
