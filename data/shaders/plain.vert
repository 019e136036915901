// Leaves the vertices alone.
void move(inout Corner corner) {}
