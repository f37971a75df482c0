#include "app/screens/paper/paper_dialog.hpp"

namespace shoal {

class PaperDialog::Content {};

PaperDialog::PaperDialog() = default;
PaperDialog::~PaperDialog() = default;
void PaperDialog::open(learn::Assignment /*assignment*/) {}
void PaperDialog::show(Context& /*context*/) {}

}  // namespace shoal
