// --widgets: a line of JSON on the standard error whenever what the panels show has changed, so
// that a program can find a button and click it.
#pragma once

void lf_widget_list_start(void);
