#pragma once

/// The standard functions differ in their last bits between platforms. These use only operations that IEEE 754
/// rounds exactly, so that a seed gives the same numbers everywhere. They are good to about 1e-15.
namespace shoal::portable {

double exp(double x);
double log(double x);

/// The angle is in turns: 1 is a full circle.
double sinTurns(double turns);
double cosTurns(double turns);

}  // namespace shoal::portable
