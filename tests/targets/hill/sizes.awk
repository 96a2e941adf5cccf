# Sums a ROM's bytes by module, from the list that banks.sh leaves.
{
    module = substr($3, 1, index($3, ".") - 1)
    if (!(module in bytes))
        modules[++count] = module
    bytes[module] += $2
    total += $2
    banks = $1 + 1
}

END {
    for (i = 1; i <= count; i++)
        print modules[i] "\t" bytes[modules[i]]
    print "all\t" total " bytes, in " banks " banks"
}
