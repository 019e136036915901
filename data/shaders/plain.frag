// Leaves the material alone.
void paint(inout Surface surface) {}
