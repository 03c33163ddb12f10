#include "hge/base/witness.h"

const Witness *hge_witness;
