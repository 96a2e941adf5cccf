#include "collision/collision.h"

#include "collision/account.h"
#include "collision/cell_types.h"
#include "collision/doubts.h"
#include "collision/marker.h"
#include "collision/overrides.h"
#include "collision/place.h"
#include "collision/rule.h"
#include "collision/survey.h"
#include "collision/verdict.h"

static bool survey(plat_collision *job, plat_loader *loader, bool file_may_choose)
{
    *job = (plat_collision){.loader = loader};
    return plat_read_overrides(job, file_may_choose) && plat_survey_layers(job);
}

/* The file serves a whole game, so the ground that it chooses may be another level's. */
static bool file_chose_in_vain(const plat_collision *job)
{
    bool chose = false;
    for (size_t i = 0; i < job->override_count; i++) {
        const plat_override *override = &job->overrides[i];
        if (override->meaning.source != PLAT_SOURCE_FILE ||
            override->meaning.claim != PLAT_CLAIM_CHOSEN)
            continue;
        if (override->used)
            return false;
        chose = true;
    }
    return chose;
}

bool plat_decide_collision(plat_loader *loader)
{
    plat_collision job;
    if (!survey(&job, loader, true) || (file_chose_in_vain(&job) && !survey(&job, loader, false)))
        return false;
    plat_choose_marker(&job);
    if (!plat_choose_ground(&job))
        return false;
    plat_give_verdicts(&job);
    if (!plat_place_layers(&job) || !plat_list_cell_types(&job))
        return false;
    plat_raise_doubts(&job);
    return plat_give_account(&job);
}
