extern int defined_twice;
int also_twice();
void print_habits();
