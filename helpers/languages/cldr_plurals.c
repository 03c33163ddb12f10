// Made by make_cldr.py from the Unicode CLDR 41; do not edit.
// The data is copyright Unicode, Inc., under the terms in LICENSE.
#include "helpers/languages/cldr.h"

// clang-format off
const char hge_cldr_plural_rules[] =
    "|af=3|ak=4|am=1|an=3|ar=30|ars=30|as=1|asa=3|ast=3|az=3|bal=3|be=23|bem=3|bez=3|bg=3|bho=4|bm=0|bn=1|bo=0|br=26|brx=3|bs=14|ca=3|ce=3|ceb=7|cgg=3|chr=3|ckb=3|cs=21|cy=31|da=3|de=3"
    "|doi=1|dsb=19|dv=3|dz=0|ee=3|el=3|en=3|eo=3|es=17|et=3|eu=3|fa=1|ff=2|fi=3|fil=7|fo=3|fr=15|fur=3|fy=3|ga=27|gd=18|gl=3|gsw=3|gu=1|guw=4|gv=28|ha=3|haw=3|he=20|hi=1|hnj=0|hr=14"
    "|hsb=19|hu=3|hy=2|ia=3|id=0|ig=0|ii=0|in=0|io=3|is=6|it=17|iu=11|iw=20|ja=0|jbo=0|jgo=3|ji=3|jmc=3|jv=0|jw=0|ka=3|kab=2|kaj=3|kcg=3|kde=0|kea=0|kk=3|kkj=3|kl=3|km=0|kn=1|ko=0|ks=3"
    "|ksb=3|ksh=10|ku=3|kw=29|ky=3|lag=9|lb=3|lg=3|lij=3|lkt=0|ln=4|lo=0|lt=24|lv=8|mas=3|mg=4|mgo=3|mk=6|ml=3|mn=3|mo=13|mr=3|ms=0|mt=25|my=0|nah=3|naq=11|nb=3|nd=3|ne=3|nl=3|nn=3"
    "|nnh=3|no=3|nqo=0|nr=3|nso=4|ny=3|nyn=3|om=3|or=3|os=3|osa=0|pa=4|pap=3|pcm=1|pl=22|prg=8|ps=3|pt=16|pt-PT=17|rm=3|ro=13|rof=3|ru=23|rwk=3|sah=0|saq=3|sat=11|sc=3|scn=3|sd=3|sdh=3"
    "|se=11|seh=3|ses=0|sg=0|sh=14|shi=12|si=2|sk=21|sl=19|sma=11|smi=11|smj=11|smn=11|sms=11|sn=3|so=3|sq=3|sr=14|ss=3|ssy=3|st=3|su=0|sv=3|sw=3|syr=3|ta=3|te=3|teo=3|th=0|ti=4|tig=3"
    "|tk=3|tl=7|tn=3|to=0|tpi=0|tr=3|ts=3|tzm=5|ug=3|uk=23|ur=3|uz=3|ve=3|vi=0|vo=3|vun=3|wa=4|wae=3|wo=0|xh=3|xog=3|yi=3|yo=0|yue=0|zh=0|zu=1" "|";

static bool within(uint64_t n, uint64_t low, uint64_t high)
{
    return n >= low && n <= high;
}

Plural hge_cldr_plural(int rule, uint64_t n)
{
    switch (rule) {
    case 1:
        if (n == 0 || n == 1)
            return ONE;
        break;
    case 2:
        if ((n == 0 || n == 1))
            return ONE;
        break;
    case 3:
        if (n == 1)
            return ONE;
        break;
    case 4:
        if (within(n, 0, 1))
            return ONE;
        break;
    case 5:
        if (within(n, 0, 1) || within(n, 11, 99))
            return ONE;
        break;
    case 6:
        if (n % 10 == 1 && !(n % 100 == 11))
            return ONE;
        break;
    case 7:
        if ((n == 1 || n == 2 || n == 3) || !(n % 10 == 4 || n % 10 == 6 || n % 10 == 9))
            return ONE;
        break;
    case 8:
        if (n % 10 == 0 || within(n % 100, 11, 19))
            return ZERO;
        if (n % 10 == 1 && !(n % 100 == 11))
            return ONE;
        break;
    case 9:
        if (n == 0)
            return ZERO;
        if ((n == 0 || n == 1) && !(n == 0))
            return ONE;
        break;
    case 10:
        if (n == 0)
            return ZERO;
        if (n == 1)
            return ONE;
        break;
    case 11:
        if (n == 1)
            return ONE;
        if (n == 2)
            return TWO;
        break;
    case 12:
        if (n == 0 || n == 1)
            return ONE;
        if (within(n, 2, 10))
            return FEW;
        break;
    case 13:
        if (n == 1)
            return ONE;
        if (n == 0 || within(n % 100, 2, 19))
            return FEW;
        break;
    case 14:
        if (n % 10 == 1 && !(n % 100 == 11))
            return ONE;
        if (within(n % 10, 2, 4) && !within(n % 100, 12, 14))
            return FEW;
        break;
    case 15:
        if ((n == 0 || n == 1))
            return ONE;
        if (!(n == 0) && n % 1000000 == 0)
            return MANY;
        break;
    case 16:
        if (within(n, 0, 1))
            return ONE;
        if (!(n == 0) && n % 1000000 == 0)
            return MANY;
        break;
    case 17:
        if (n == 1)
            return ONE;
        if (!(n == 0) && n % 1000000 == 0)
            return MANY;
        break;
    case 18:
        if ((n == 1 || n == 11))
            return ONE;
        if ((n == 2 || n == 12))
            return TWO;
        if ((within(n, 3, 10) || within(n, 13, 19)))
            return FEW;
        break;
    case 19:
        if (n % 100 == 1)
            return ONE;
        if (n % 100 == 2)
            return TWO;
        if (within(n % 100, 3, 4))
            return FEW;
        break;
    case 20:
        if (n == 1)
            return ONE;
        if (n == 2)
            return TWO;
        if (!within(n, 0, 10) && n % 10 == 0)
            return MANY;
        break;
    case 21:
        if (n == 1)
            return ONE;
        if (within(n, 2, 4))
            return FEW;
        break;
    case 22:
        if (n == 1)
            return ONE;
        if (within(n % 10, 2, 4) && !within(n % 100, 12, 14))
            return FEW;
        if ((!(n == 1) && within(n % 10, 0, 1)) || within(n % 10, 5, 9) || within(n % 100, 12, 14))
            return MANY;
        break;
    case 23:
        if (n % 10 == 1 && !(n % 100 == 11))
            return ONE;
        if (within(n % 10, 2, 4) && !within(n % 100, 12, 14))
            return FEW;
        if (n % 10 == 0 || within(n % 10, 5, 9) || within(n % 100, 11, 14))
            return MANY;
        break;
    case 24:
        if (n % 10 == 1 && !within(n % 100, 11, 19))
            return ONE;
        if (within(n % 10, 2, 9) && !within(n % 100, 11, 19))
            return FEW;
        break;
    case 25:
        if (n == 1)
            return ONE;
        if (n == 0 || within(n % 100, 2, 10))
            return FEW;
        if (within(n % 100, 11, 19))
            return MANY;
        break;
    case 26:
        if (n % 10 == 1 && !(n % 100 == 11 || n % 100 == 71 || n % 100 == 91))
            return ONE;
        if (n % 10 == 2 && !(n % 100 == 12 || n % 100 == 72 || n % 100 == 92))
            return TWO;
        if ((within(n % 10, 3, 4) || n % 10 == 9) && !(within(n % 100, 10, 19) || within(n % 100, 70, 79) || within(n % 100, 90, 99)))
            return FEW;
        if (!(n == 0) && n % 1000000 == 0)
            return MANY;
        break;
    case 27:
        if (n == 1)
            return ONE;
        if (n == 2)
            return TWO;
        if (within(n, 3, 6))
            return FEW;
        if (within(n, 7, 10))
            return MANY;
        break;
    case 28:
        if (n % 10 == 1)
            return ONE;
        if (n % 10 == 2)
            return TWO;
        if ((n % 100 == 0 || n % 100 == 20 || n % 100 == 40 || n % 100 == 60 || n % 100 == 80))
            return FEW;
        break;
    case 29:
        if (n == 0)
            return ZERO;
        if (n == 1)
            return ONE;
        if ((n % 100 == 2 || n % 100 == 22 || n % 100 == 42 || n % 100 == 62 || n % 100 == 82) || (n % 1000 == 0 && (within(n % 100000, 1000, 20000) || n % 100000 == 40000 || n % 100000 == 60000 || n % 100000 == 80000)) || (!(n == 0) && n % 1000000 == 100000))
            return TWO;
        if ((n % 100 == 3 || n % 100 == 23 || n % 100 == 43 || n % 100 == 63 || n % 100 == 83))
            return FEW;
        if (!(n == 1) && (n % 100 == 1 || n % 100 == 21 || n % 100 == 41 || n % 100 == 61 || n % 100 == 81))
            return MANY;
        break;
    case 30:
        if (n == 0)
            return ZERO;
        if (n == 1)
            return ONE;
        if (n == 2)
            return TWO;
        if (within(n % 100, 3, 10))
            return FEW;
        if (within(n % 100, 11, 99))
            return MANY;
        break;
    case 31:
        if (n == 0)
            return ZERO;
        if (n == 1)
            return ONE;
        if (n == 2)
            return TWO;
        if (n == 3)
            return FEW;
        if (n == 6)
            return MANY;
        break;
    }
    return OTHER;
}
