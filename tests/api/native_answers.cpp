#include <fmt/format.h>

int main() { fmt::println("{{}}"); }
