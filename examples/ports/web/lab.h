/* The feel lab is platplay's session, editor and display, on a text level that the page holds. */
#ifndef WEB_LAB_H
#define WEB_LAB_H

#include "desktop.h"
#include "session.h"

extern session lab;

/* Puts the hero at the start, and returns an app that plays the level. */
desktop_app lab_start(void);

#endif
