/* Each struct that holds changing state has one list of its members. Hashing, saving and loading
 * are all made from that list, and a test fails if a member is not in it.
 *
 *     #define PLAT_THING_FIELDS(FIELD, OTHER) \
 *         FIELD(ALWAYS, speed, -100, 100)     \
 *         FIELD(IF_SET, charges, 0, 3)        \
 *         OTHER(cache)
 *
 * FIELD names a whole number of up to 32 bits, and the least and most that loading accepts. Its
 * first argument says how it is hashed:
 *
 *     ALWAYS   Whatever its value.
 *     IF_SET   Only when it is not 0, so a game that leaves a new feature alone keeps its hashes.
 *     NEVER    It is only saved: a report, or something that follows from what is hashed.
 *     BY_HAND  By code beside the list, which keeps a hash that is older than the list.
 *     POINTER  Among the ALWAYS fields, as whether it is null. Saving it takes code of its own.
 *
 * OTHER names a member that is not saved as a number: a cache, a setting, or a struct that has a
 * list of its own.
 *
 * The order of the FIELDs is the order in a saved state. Once a field is released it keeps its
 * place. A new one goes last, and must do nothing at 0, which is what an older state loads as. */
#ifndef PLAT_BASE_FIELDS_H
#define PLAT_BASE_FIELDS_H

#include <platcore/base.h>

/* Mixes the fields of `*subject`, which is a `type`, into the caller's variable `hash`. `widest` is
 * a signed type that holds every ALWAYS field; a narrow one is less code on an 8-bit CPU. */
#define PLAT_HASH_FIELDS(type, subject, LIST, widest)                        \
    do {                                                                     \
        const type *const hashed_ = (subject);                               \
        const widest always_[] = {LIST(PLAT_FIELD_VALUE_, PLAT_FIELD_SKIP)}; \
        for (size_t i_ = 0; i_ < sizeof always_ / sizeof *always_; i_++)     \
            hash = plat_hash_int(hash, always_[i_]);                         \
        uint8_t place_ = 0;                                                  \
        LIST(PLAT_FIELD_MIX_, PLAT_FIELD_SKIP)                               \
        (void)place_;                                                        \
    } while (0)

#define PLAT_FIELD_SKIP(member)

#define PLAT_FIELD_VALUE_(how, member, least, most) PLAT_VALUE_##how##_(member)
#define PLAT_VALUE_ALWAYS_(member) hashed_->member,
#define PLAT_VALUE_POINTER_(member) hashed_->member != NULL,
#define PLAT_VALUE_IF_SET_(member)
#define PLAT_VALUE_NEVER_(member)
#define PLAT_VALUE_BY_HAND_(member)

/* A field's place among the IF_SET ones is mixed in, so that no two of them hash alike. */
#define PLAT_FIELD_MIX_(how, member, least, most) PLAT_MIX_##how##_(member)
#define PLAT_MIX_ALWAYS_(member)
#define PLAT_MIX_POINTER_(member)
#define PLAT_MIX_IF_SET_(member)                                                      \
    if (hashed_->member)                                                              \
        hash = plat_hash_int(hash, (int32_t)hashed_->member ^ (int32_t)place_ << 24); \
    place_++;
#define PLAT_MIX_NEVER_(member)
#define PLAT_MIX_BY_HAND_(member)

#endif
