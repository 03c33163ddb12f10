// Made by make_cldr.py from the Unicode CLDR 41; do not edit.
// The data is copyright Unicode, Inc., under the terms in LICENSE.
#include "helpers/languages/cldr.h"

// clang-format off
const char hge_cldr_likely[] =
    "|aa=Latn-ET|ab=Cyrl-GE|ace=Latn-ID|ach=Latn-UG|ada=Latn-GH|ady=Cyrl-RU|ae=Avst-IR|aeb=Arab-TN|af=Latn-ZA|afh=Zzzz-ZZ|agq=Latn-CM|ain=Zzzz-ZZ|ak=Latn-GH|akk=Xsux-IQ|akz=Zzzz-ZZ"
    "|ale=Zzzz-ZZ|aln=Latn-XK|alt=Cyrl-RU|am=Ethi-ET|an=Latn-ES|ang=Zzzz-ZZ|anp=Zzzz-ZZ|ar=Arab-EG|arc=Armi-IR|arc-Nbat=Nbat-JO|arc-Palm=Palm-SY|arn=Latn-CL|aro=Latn-BO|arp=Zzzz-ZZ"
    "|arq=Arab-DZ|ars=Arab-SA|arw=Zzzz-ZZ|ary=Arab-MA|arz=Arab-EG|as=Beng-IN|asa=Latn-TZ|ase=Sgnw-US|ast=Latn-ES|atj=Latn-CA|av=Cyrl-RU|avk=Zzzz-ZZ|awa=Deva-IN|ay=Latn-BO|az=Latn-AZ"
    "|az-Arab=Arab-IR|az-IQ=Arab-IQ|az-IR=Arab-IR|az-RU=Cyrl-RU|ba=Cyrl-RU|bal=Arab-PK|ban=Latn-ID|bar=Latn-AT|bas=Latn-CM|bax=Bamu-CM|bbc=Latn-ID|bbj=Latn-CM|be=Cyrl-BY|bej=Arab-SD"
    "|bem=Latn-ZM|bew=Latn-ID|bez=Latn-TZ|bfd=Latn-CM|bfq=Taml-IN|bg=Cyrl-BG|bgn=Arab-PK|bho=Deva-IN|bi=Latn-VU|bik=Latn-PH|bin=Latn-NG|bjn=Latn-ID|bkm=Latn-CM|bla=Latn-CA|blt=Tavt-VN"
    "|bm=Latn-ML|bn=Beng-BD|bo=Tibt-CN|bpy=Beng-IN|bqi=Arab-IR|br=Latn-FR|bra=Deva-IN|brh=Arab-PK|brx=Deva-IN|bs=Latn-BA|bss=Latn-CM|bua=Cyrl-RU|bug=Latn-ID|bum=Latn-CM|byn=Ethi-ER"
    "|byv=Latn-CM|ca=Latn-ES|cad=Latn-US|car=Zzzz-ZZ|cay=Zzzz-ZZ|cch=Latn-NG|ccp=Cakm-BD|ce=Cyrl-RU|ceb=Latn-PH|cgg=Latn-UG|ch=Latn-GU|chb=Zzzz-ZZ|chg=Zzzz-ZZ|chk=Latn-FM|chm=Cyrl-RU"
    "|chn=Zzzz-ZZ|cho=Latn-US|chp=Latn-CA|chr=Cher-US|chy=Zzzz-ZZ|cic=Latn-US|ckb=Arab-IQ|clc=Latn-CA|co=Latn-FR|cop=Copt-EG|cps=Latn-PH|cr=Cans-CA|crg=Latn-CA|crh=Cyrl-UA|crj=Zzzz-ZZ"
    "|crk=Cans-CA|crl=Cans-CA|crm=Zzzz-ZZ|crr=Zzzz-ZZ|crs=Latn-SC|cs=Latn-CZ|csb=Latn-PL|csw=Cans-CA|cu=Cyrl-RU|cu-Glag=Glag-BG|cv=Cyrl-RU|cwd=Zzzz-ZZ|cy=Latn-GB|da=Latn-DK|dak=Latn-US"
    "|dar=Cyrl-RU|dav=Latn-KE|de=Latn-DE|del=Zzzz-ZZ|den=Latn-CA|dgr=Latn-CA|din=Zzzz-ZZ|dje=Latn-NE|doi=Deva-IN|dsb=Latn-DE|dtp=Latn-MY|dua=Latn-CM|dum=Zzzz-ZZ|dv=Thaa-MV|dyo=Latn-SN"
    "|dyu=Latn-BF|dz=Tibt-BT|dzg=Latn-ZZ|ebu=Latn-KE|ee=Latn-GH|efi=Latn-NG|egl=Latn-IT|egy=Egyp-EG|eka=Latn-ZZ|el=Grek-GR|elx=Zzzz-ZZ|en=Latn-US|en-Shaw=Shaw-GB|enm=Zzzz-ZZ|eo=Latn-001"
    "|es=Latn-ES|esu=Latn-US|et=Latn-EE|eu=Latn-ES|ewo=Latn-CM|ext=Latn-ES|fa=Arab-IR|fan=Latn-GQ|fat=Zzzz-ZZ|ff=Latn-SN|ff-Adlm=Adlm-GN|fi=Latn-FI|fil=Latn-PH|fit=Latn-SE|fj=Latn-FJ"
    "|fo=Latn-FO|fon=Latn-BJ|fr=Latn-FR|frc=Latn-US|frm=Zzzz-ZZ|fro=Zzzz-ZZ|frp=Latn-FR|frr=Latn-DE|frs=Latn-DE|fur=Latn-IT|fy=Latn-NL|ga=Latn-IE|gaa=Latn-GH|gag=Latn-MD|gan=Hans-CN"
    "|gay=Latn-ID|gba=Latn-ZZ|gbz=Arab-IR|gd=Latn-GB|gez=Ethi-ET|gil=Latn-KI|gl=Latn-ES|glk=Arab-IR|gmh=Zzzz-ZZ|gn=Latn-PY|goh=Zzzz-ZZ|gom=Deva-IN|gon=Telu-IN|gor=Latn-ID|got=Goth-UA"
    "|grb=Latn-ZZ|grc=Cprt-CY|grc-Linb=Linb-GR|gsw=Latn-CH|gu=Gujr-IN|guc=Latn-CO|gur=Latn-GH|guz=Latn-KE|gv=Latn-IM|gwi=Latn-CA|ha=Latn-NG|ha-CM=Arab-CM|ha-SD=Arab-SD|hai=Zzzz-ZZ"
    "|hak=Hans-CN|haw=Latn-US|hax=Zzzz-ZZ|hdn=Zzzz-ZZ|he=Hebr-IL|hi=Deva-IN|hi-Latn=Latn-IN|hif=Latn-FJ|hil=Latn-PH|hit=Zzzz-ZZ|hmn=Zzzz-ZZ|hnj=Hmnp-US|ho=Latn-PG|hr=Latn-HR|hsb=Latn-DE"
    "|hsn=Hans-CN|ht=Latn-HT|hu=Latn-HU|hup=Zzzz-ZZ|hur=Latn-CA|hy=Armn-AM|hz=Latn-NA|ia=Latn-001|iba=Latn-MY|ibb=Latn-NG|id=Latn-ID|ie=Zzzz-ZZ|ig=Latn-NG|ii=Yiii-CN|ik=Latn-US"
    "|ike=Zzzz-ZZ|ikt=Zzzz-ZZ|ilo=Latn-PH|inh=Cyrl-RU|io=Latn-001|is=Latn-IS|it=Latn-IT|iu=Cans-CA|izh=Latn-RU|ja=Jpan-JP|jam=Latn-JM|jbo=Latn-001|jgo=Latn-CM|jmc=Latn-TZ|jpr=Zzzz-ZZ"
    "|jrb=Zzzz-ZZ|jut=Latn-DK|jv=Latn-ID|ka=Geor-GE|kaa=Cyrl-UZ|kab=Latn-DZ|kac=Latn-MM|kaj=Latn-NG|kam=Latn-KE|kaw=Kawi-ID|kbd=Cyrl-RU|kbl=Zzzz-ZZ|kcg=Latn-NG|kde=Latn-TZ|kea=Latn-CV"
    "|ken=Latn-CM|kfo=Latn-CI|kg=Latn-CD|kgp=Latn-BR|kha=Latn-IN|kho=Zzzz-ZZ|khq=Latn-ML|khw=Arab-PK|ki=Latn-KE|kiu=Latn-TR|kj=Latn-NA|kk=Cyrl-KZ|kk-AF=Arab-AF|kk-Arab=Arab-CN"
    "|kk-CN=Arab-CN|kk-IR=Arab-IR|kk-MN=Arab-MN|kkj=Latn-CM|kl=Latn-GL|kln=Latn-KE|km=Khmr-KH|kmb=Latn-AO|kn=Knda-IN|ko=Kore-KR|koi=Cyrl-RU|kok=Deva-IN|kos=Latn-FM|kpe=Latn-LR"
    "|kr=Latn-ZZ|krc=Cyrl-RU|kri=Latn-SL|krj=Latn-PH|krl=Latn-RU|kru=Deva-IN|ks=Arab-IN|ksb=Latn-TZ|ksf=Latn-CM|ksh=Latn-DE|ku=Latn-TR|ku-Arab=Arab-IQ|ku-LB=Arab-LB|ku-Yezi=Yezi-GE"
    "|kum=Cyrl-RU|kut=Zzzz-ZZ|kv=Cyrl-RU|kw=Latn-GB|kwk=Latn-CA|ky=Cyrl-KG|ky-Arab=Arab-CN|ky-CN=Arab-CN|ky-Latn=Latn-TR|ky-TR=Latn-TR|la=Latn-VA|lad=Hebr-IL|lag=Latn-TZ|lah=Arab-PK"
    "|lam=Zzzz-ZZ|lb=Latn-LU|lez=Cyrl-RU|lfn=Zzzz-ZZ|lg=Latn-UG|li=Latn-NL|lij=Latn-IT|lil=Latn-CA|liv=Zzzz-ZZ|lkt=Latn-US|lmo=Latn-IT|ln=Latn-CD|lo=Laoo-LA|lol=Latn-CD|lou=Zzzz-ZZ"
    "|loz=Latn-ZM|lrc=Arab-IR|lt=Latn-LT|ltg=Latn-LV|lu=Latn-CD|lua=Latn-CD|lui=Zzzz-ZZ|lun=Zzzz-ZZ|luo=Latn-KE|lus=Zzzz-ZZ|luy=Latn-KE|lv=Latn-LV|lzh=Hans-CN|lzz=Latn-TR|mad=Latn-ID"
    "|maf=Latn-CM|mag=Deva-IN|mai=Deva-IN|mak=Latn-ID|man=Latn-GM|man-GN=Nkoo-GN|man-Nkoo=Nkoo-GN|mas=Latn-KE|mde=Arab-ZZ|mdf=Cyrl-RU|mdr=Latn-ID|men=Latn-SL|mer=Latn-KE|mfe=Latn-MU"
    "|mg=Latn-MG|mga=Zzzz-ZZ|mgh=Latn-MZ|mgo=Latn-CM|mh=Latn-MH|mi=Latn-NZ|mic=Latn-CA|min=Latn-ID|mk=Cyrl-MK|ml=Mlym-IN|mn=Cyrl-MN|mn-CN=Mong-CN|mn-Mong=Mong-CN|mnc=Zzzz-ZZ|mni=Beng-IN"
    "|moe=Latn-CA|moh=Latn-CA|mos=Latn-BF|mr=Deva-IN|mrj=Cyrl-RU|ms=Latn-MY|ms-CC=Arab-CC|mt=Latn-MT|mua=Latn-CM|mus=Latn-US|mwl=Zzzz-ZZ|mwr=Deva-IN|mwv=Latn-ID|my=Mymr-MM|mye=Zzzz-ZZ"
    "|myv=Cyrl-RU|mzn=Arab-IR|na=Latn-NR|nan=Hans-CN|nap=Latn-IT|naq=Latn-NA|nb=Latn-NO|nd=Latn-ZW|nds=Latn-DE|ne=Deva-NP|new=Deva-NP|ng=Latn-NA|nia=Zzzz-ZZ|niu=Latn-NU|njo=Latn-IN"
    "|nl=Latn-NL|nmg=Latn-CM|nn=Latn-NO|nnh=Latn-CM|no=Latn-NO|nog=Zzzz-ZZ|non=Runr-SE|nov=Zzzz-ZZ|nqo=Nkoo-GN|nr=Latn-ZA|nso=Latn-ZA|nus=Latn-SS|nv=Latn-US|nwc=Zzzz-ZZ|ny=Latn-MW"
    "|nym=Latn-TZ|nyn=Latn-UG|nyo=Zzzz-ZZ|nzi=Latn-GH|oc=Latn-FR|oj=Cans-CA|ojb=Zzzz-ZZ|ojc=Zzzz-ZZ|ojg=Zzzz-ZZ|ojs=Cans-CA|ojw=Zzzz-ZZ|oka=Latn-CA|om=Latn-ET|or=Orya-IN|os=Cyrl-GE"
    "|osa=Osge-US|ota=Arab-ZZ|pa=Guru-IN|pa-Arab=Arab-PK|pa-PK=Arab-PK|pag=Latn-PH|pal=Phli-IR|pal-Phlp=Phlp-CN|pam=Latn-PH|pap=Latn-AW|pau=Latn-PW|pcd=Latn-FR|pcm=Latn-NG|pdc=Latn-US"
    "|pdt=Latn-CA|peo=Xpeo-IR|pfl=Latn-DE|phn=Phnx-LB|pi=Zzzz-ZZ|pl=Latn-PL|pms=Latn-IT|pnt=Grek-GR|pon=Latn-FM|pqm=Latn-CA|prg=Latn-001|pro=Zzzz-ZZ|ps=Arab-AF|pt=Latn-BR|qu=Latn-PE"
    "|quc=Latn-GT|qug=Latn-EC|raj=Deva-IN|rap=Zzzz-ZZ|rar=Zzzz-ZZ|rgn=Latn-IT|rhg=Rohg-MM|rif=Tfng-MA|rif-NL=Latn-NL|rm=Latn-CH|rn=Latn-BI|ro=Latn-RO|rof=Latn-TZ|rom=Zzzz-ZZ|rtm=Latn-FJ"
    "|ru=Cyrl-RU|rue=Cyrl-UA|rug=Latn-SB|rup=Zzzz-ZZ|rw=Latn-RW|rwk=Latn-TZ|sa=Deva-IN|sad=Zzzz-ZZ|sah=Cyrl-RU|sam=Zzzz-ZZ|saq=Latn-KE|sas=Latn-ID|sat=Olck-IN|saz=Saur-IN|sba=Latn-ZZ"
    "|sbp=Latn-TZ|sc=Latn-IT|scn=Latn-IT|sco=Latn-GB|sd=Arab-PK|sd-Deva=Deva-IN|sd-IN=Deva-IN|sd-Khoj=Khoj-IN|sd-Sind=Sind-IN|sdc=Latn-IT|sdh=Arab-IR|se=Latn-NO|see=Zzzz-ZZ|seh=Latn-MZ"
    "|sei=Latn-MX|sel=Zzzz-ZZ|ses=Latn-ML|sg=Latn-CF|sga=Ogam-IE|sgs=Latn-LT|sh=Zzzz-ZZ|shi=Tfng-MA|shn=Mymr-MM|shu=Arab-ZZ|si=Sinh-LK|sid=Latn-ET|sk=Latn-SK|sl=Latn-SI|slh=Zzzz-ZZ"
    "|sli=Latn-PL|sly=Latn-ID|sm=Latn-WS|sma=Latn-SE|smj=Latn-SE|smn=Latn-FI|sms=Latn-FI|sn=Latn-ZW|snk=Latn-ML|so=Latn-SO|sog=Sogd-UZ|sq=Latn-AL|sr=Cyrl-RS|sr-ME=Latn-ME|sr-RO=Latn-RO"
    "|sr-RU=Latn-RU|sr-TR=Latn-TR|srn=Latn-SR|srr=Latn-SN|ss=Latn-ZA|ssy=Latn-ER|st=Latn-ZA|stq=Latn-DE|str=Zzzz-ZZ|su=Latn-ID|suk=Latn-TZ|sus=Latn-GN|sux=Zzzz-ZZ|sv=Latn-SE|sw=Latn-TZ"
    "|swb=Arab-YT|syc=Zzzz-ZZ|syr=Syrc-IQ|szl=Latn-PL|ta=Taml-IN|tce=Zzzz-ZZ|tcy=Knda-IN|te=Telu-IN|tem=Latn-SL|teo=Latn-UG|ter=Zzzz-ZZ|tet=Latn-TL|tg=Cyrl-TJ|tg-Arab=Arab-PK"
    "|tg-PK=Arab-PK|tgx=Zzzz-ZZ|th=Thai-TH|tht=Zzzz-ZZ|ti=Ethi-ET|tig=Ethi-ER|tiv=Latn-NG|tk=Latn-TM|tkl=Latn-TK|tkr=Latn-AZ|tl=Latn-PH|tlh=Zzzz-ZZ|tli=Zzzz-ZZ|tly=Latn-AZ|tmh=Latn-NE"
    "|tn=Latn-ZA|to=Latn-TO|tog=Latn-MW|tpi=Latn-PG|tr=Latn-TR|tru=Latn-TR|trv=Latn-TW|trw=Arab-PK|ts=Latn-ZA|tsd=Grek-GR|tsi=Zzzz-ZZ|tt=Cyrl-RU|ttm=Zzzz-ZZ|ttt=Latn-AZ|tum=Latn-MW"
    "|tvl=Latn-TV|tw=Zzzz-ZZ|twq=Latn-NE|ty=Latn-PF|tyv=Cyrl-RU|tzm=Latn-MA|udm=Cyrl-RU|ug=Arab-CN|ug-Cyrl=Cyrl-KZ|ug-KZ=Cyrl-KZ|ug-MN=Cyrl-MN|uga=Ugar-SY|uk=Cyrl-UA|umb=Latn-AO"
    "|ur=Arab-PK|uz=Latn-UZ|uz-AF=Arab-AF|uz-Arab=Arab-AF|uz-CN=Cyrl-CN|vai=Vaii-LR|ve=Latn-ZA|vec=Latn-IT|vep=Latn-RU|vi=Latn-VN|vls=Latn-BE|vmf=Latn-DE|vo=Latn-001|vot=Latn-RU"
    "|vro=Latn-EE|vun=Latn-TZ|wa=Latn-BE|wae=Latn-CH|wal=Ethi-ET|war=Latn-PH|was=Zzzz-ZZ|wbp=Latn-AU|wo=Latn-SN|wuu=Hans-CN|xal=Zzzz-ZZ|xh=Latn-ZA|xmf=Geor-GE|xog=Latn-UG|yao=Latn-MZ"
    "|yap=Latn-FM|yav=Latn-CM|ybb=Latn-CM|yi=Hebr-001|yo=Latn-NG|yrl=Latn-BR|yue=Hant-HK|yue-CN=Hans-CN|yue-Hans=Hans-CN|za=Latn-CN|zap=Zzzz-ZZ|zbl=Zzzz-ZZ|zea=Latn-NL|zen=Zzzz-ZZ"
    "|zgh=Tfng-MA|zh=Hans-CN|zh-AU=Hant-AU|zh-BN=Hant-BN|zh-Bopo=Bopo-TW|zh-GB=Hant-GB|zh-GF=Hant-GF|zh-HK=Hant-HK|zh-Hanb=Hanb-TW|zh-Hant=Hant-TW|zh-ID=Hant-ID|zh-MO=Hant-MO"
    "|zh-PA=Hant-PA|zh-PF=Hant-PF|zh-PH=Hant-PH|zh-SR=Hant-SR|zh-TH=Hant-TH|zh-TW=Hant-TW|zh-US=Hant-US|zh-VN=Hant-VN|zu=Latn-ZA|zun=Zzzz-ZZ|zza=Latn-TR" "|";

const char hge_cldr_aliases[] =
    "|aar=aa|abk=ab|afr=af|aka=ak|alb=sq|amh=am|ara=ar|arg=an|arm=hy|asm=as|ava=av|ave=ae|aym=ay|aze=az|bak=ba|bam=bm|baq=eu|bel=be|ben=bn|bih=bho|bis=bi|bod=bo|bos=bs|bre=br|bul=bg"
    "|bur=my|cat=ca|ces=cs|cha=ch|che=ce|chi=zh|chu=cu|chv=cv|cmn=zh|cnr=sr-ME|cor=kw|cos=co|cre=cr|cym=cy|cze=cs|dan=da|deu=de|div=dv|dut=nl|dzo=dz|ell=el|eng=en|epo=eo|est=et|eus=eu"
    "|ewe=ee|fao=fo|fas=fa|fij=fj|fin=fi|fra=fr|fre=fr|fry=fy|ful=ff|geo=ka|ger=de|gla=gd|gle=ga|glg=gl|glv=gv|gre=el|grn=gn|guj=gu|hat=ht|hau=ha|hbs=sr-Latn|heb=he|her=hz|hin=hi|hmo=ho"
    "|hrv=hr|hun=hu|hye=hy|ibo=ig|ice=is|ido=io|iii=ii|iku=iu|ile=ie|in=id|ina=ia|ind=id|ipk=ik|isl=is|ita=it|iw=he|jav=jv|ji=yi|jpn=ja|jw=jv|kal=kl|kan=kn|kas=ks|kat=ka|kau=kr|kaz=kk"
    "|khm=km|kik=ki|kin=rw|kir=ky|kom=kv|kon=kg|kor=ko|kua=kj|kur=ku|lao=lo|lat=la|lav=lv|lim=li|lin=ln|lit=lt|ltz=lb|lub=lu|lug=lg|mac=mk|mah=mh|mal=ml|mao=mi|mar=mr|may=ms|mkd=mk"
    "|mlg=mg|mlt=mt|mo=ro|mol=ro|mon=mn|mri=mi|msa=ms|mya=my|nau=na|nav=nv|nbl=nr|nde=nd|ndo=ng|nep=ne|nld=nl|nno=nn|nob=nb|nor=no|nya=ny|oci=oc|oji=oj|ori=or|orm=om|oss=os|pan=pa"
    "|per=fa|pli=pi|pol=pl|por=pt|prs=fa-AF|pus=ps|que=qu|roh=rm|ron=ro|rum=ro|run=rn|rus=ru|sag=sg|san=sa|sh=sr-Latn|sin=si|slk=sk|slo=sk|slv=sl|sme=se|smo=sm|sna=sn|snd=sd|som=so"
    "|sot=st|spa=es|sqi=sq|srd=sc|srp=sr|ssw=ss|sun=su|swa=sw|swc=sw-CD|swe=sv|tah=ty|tam=ta|tat=tt|tel=te|tgk=tg|tgl=fil|tha=th|tib=bo|tir=ti|tl=fil|ton=to|tsn=tn|tso=ts|tuk=tk|tur=tr"
    "|twi=ak|uig=ug|ukr=uk|urd=ur|uzb=uz|ven=ve|vie=vi|vol=vo|wel=cy|wln=wa|wol=wo|xho=xh|yid=yi|yor=yo|zha=za|zho=zh|zul=zu" "|";

const char hge_cldr_distances[] =
    "|aa>ssy=4|ab>ru=30|ach>en=30|aeb>ar=10|af>nl=20|ak>en=30|aln>sq=10|am-Ethi>en-Latn=10|am>en=30|ar-Latn>ar-Arab=20|arq>ar=10|ars>ar=10|ary>ar=10|arz>ar=10|ay>es=20"
    "|az-Latn>ru-Cyrl=10|az>ru=30|bal>ur=20|be>ru=20|bem>en=30|bjn>ms=10|bn-Beng>en-Latn=10|bn-Latn>bn-Beng=20|bn>en=30|bo-Tibt>zh-Hans=10|bo>zh=20|br>fr=20|bs>hr=4|bs>sh=4|ca>es=20"
    "|ceb>fil=30|chr>en=20|ckb>ar=30|co>fr=20|crs>fr=20|cs>sk=20|cy>en=20|da>nb=8|da>no=8|ee>en=30|eo>en=30|eu>es=20|fo>da=20|fy>nl=20|ga>en=20|gaa>en=30|gan>zh=10|gd>en=20|gl>es=20"
    "|gn>es=20|gom>kok=10|gsw>de=4|gu-Latn>gu-Gujr=20|gu>hi=30|ha>en=30|hak>zh=10|haw>en=20|hi-Latn>hi-Deva=20|hr>bs=4|hr>sh=4|hsn>zh=10|ht>fr=20|hy-Armn>ru-Cyrl=10|hy>ru=30|ia>en=30"
    "|id>ms=10|ig>en=30|ikt>iu=10|is>en=20|ja-Hani>ja-Jpan=5|ja-Hira>ja-Hrkt=5|ja-Hira>ja-Jpan=5|ja-Hrkt>ja-Jpan=5|ja-Kana>ja-Hrkt=5|ja-Kana>ja-Jpan=5|ja-Latn>ja-Jpan=5|jv>id=20"
    "|ka-Geor>en-Latn=10|ka>en=30|kg>fr=30|kk>ru=30|km-Khmr>en-Latn=10|km>en=30|kn-Knda>en-Latn=10|kn-Latn>kn-Knda=20|kn>en=30|ko-Hang>ko-Kore=5|ko-Hani>ko-Kore=5|ko-Jamo>ko-Hang=5"
    "|ko-Jamo>ko-Kore=5|kri>en=30|ku>tr=30|ky>ru=30|la>it=20|lb>de=4|lg>en=30|ln>fr=30|lo-Laoo>en-Latn=10|lo>en=30|loz>en=30|ltg>lv=10|lua>fr=30|lzh>zh=10|mai>hi=20|mfe>en=30|mg>fr=30"
    "|mi>en=20|min>ms=10|ml-Latn>ml-Mlym=20|ml-Mlym>en-Latn=10|ml>en=30|mn>ru=30|mr-Latn>mr-Deva=20|mr>hi=30|ms>id=30|mt>en=30|my-Mymr>en-Latn=10|my>en=30|nan>zh=10|nb>da=8|nb>nn=20"
    "|nb>no=1|ne-Deva>en-Latn=10|ne>en=30|nn>nb=20|nn>no=20|no>da=8|no>nb=1|no>nn=20|nso>en=30|ny>en=30|nyn>en=30|oc>fr=20|om>en=30|or-Orya>en-Latn=10|or>en=30|pa-Guru>en-Latn=10"
    "|pa>en=30|pcm>en=20|ps-Arab>en-Latn=10|ps>en=30|qu>es=30|qug>qu=10|rm>de=20|rn>en=30|rw>fr=30|sa>hi=30|sd-Arab>en-Latn=10|sd>en=30|sdc>sc=10|sh>bs=4|sh>hr=4|sh>sr=4|shu>ar=10"
    "|si-Sinh>en-Latn=10|si>en=30|sk>cs=20|sn>en=30|so>en=30|sq>en=30|sr-Cyrl>sr-Latn=5|sr-Latn>sr-Cyrl=5|sr>sh=4|ssy>aa=4|st>en=30|su>id=20|sw>en=30|ta-Latn>ta-Taml=20"
    "|ta-Taml>en-Latn=10|ta>en=30|te-Latn>te-Telu=20|te-Telu>en-Latn=10|te>en=30|tg>ru=30|ti-Ethi>en-Latn=10|ti>en=30|tk-Latn>ru-Cyrl=10|tk>ru=30|tlh>en=30|tn>en=30|to>en=30|tt>ru=30"
    "|tum>en=30|ug>zh=20|ur-Arab>en-Latn=10|ur>en=30|uz-Latn>ru-Cyrl=10|uz>ru=30|vro>et=10|wo>fr=30|wuu>zh=10|xh>en=30|yi-Hebr>en-Latn=10|yi>en=30|yo>en=30|yue>zh=10|za-Latn>zh-Hans=10"
    "|za>zh=20|zh-Hani>zh-Hans=20|zh-Hani>zh-Hant=20|zh-Latn>zh-Hans=20|zu>en=30" "|";

const char hge_cldr_numbers[] =
    "|af=,;\u00A0;3;1|agq=,;\u00A0;3;1|ar-DZ=,;.;3;1|ar-LB=,;.;3;1|ar-LY=,;.;3;1|ar-MA=,;.;3;1|ar-MR=,;.;3;1|ar-TN=,;.;3;1|as=.;,;2;1|ast=,;.;3;1|az=,;.;3;1|bas=,;\u00A0;3;1"
    "|be=,;\u00A0;3;2|bg=,;\u00A0;3;2|bn=.;,;2;1|br=,;\u00A0;3;1|brx=.;,;2;1|bs=,;.;3;1|ca=,;.;3;1|ccp=.;,;2;1|cs=,;\u00A0;3;1|da=,;.;3;1|de=,;.;3;1|de-AT=,;\u00A0;3;1|de-CH=.;’;3;1"
    "|de-LI=.;’;3;1|dje=.;\u00A0;3;1|dsb=,;.;3;1|dua=,;\u00A0;3;1|dyo=,;\u00A0;3;1|dz=.;,;2;1|ee=.;,;3;3|el=,;.;3;1|en-AT=,;.;3;1|en-BE=,;.;3;1|en-CH=.;’;3;1|en-DE=,;.;3;1|en-DK=,;.;3;1"
    "|en-FI=,;\u00A0;3;1|en-IN=.;,;2;1|en-NL=,;.;3;1|en-SE=,;\u00A0;3;1|en-SI=,;.;3;1|en-ZA=,;\u00A0;3;1|eo=,;\u00A0;3;1|es=,;.;3;2|es-419=.;,;3;1|es-AR=,;.;3;1|es-BO=,;.;3;1"
    "|es-BR=.;,;3;1|es-BZ=.;,;3;1|es-CL=,;.;3;1|es-CO=,;.;3;1|es-CR=,;\u00A0;3;1|es-CU=.;,;3;1|es-DO=.;,;3;1|es-EC=,;.;3;1|es-GT=.;,;3;1|es-HN=.;,;3;1|es-MX=.;,;3;1|es-NI=.;,;3;1"
    "|es-PA=.;,;3;1|es-PE=.;,;3;1|es-PR=.;,;3;1|es-PY=,;.;3;1|es-SV=.;,;3;1|es-US=.;,;3;1|es-UY=,;.;3;1|es-VE=,;.;3;1|et=,;\u00A0;3;2|eu=,;.;3;1|ewo=,;\u00A0;3;1|ff=,;\u00A0;3;1"
    "|ff-Adlm=.;⹁;3;1|ff-Adlm-BF=.;⹁;3;1|ff-Adlm-CM=.;⹁;3;1|ff-Adlm-GH=.;⹁;3;1|ff-Adlm-GM=.;⹁;3;1|ff-Adlm-GN=.;⹁;3;1|ff-Adlm-GW=.;⹁;3;1|ff-Adlm-LR=.;⹁;3;1|ff-Adlm-MR=.;⹁;3;1"
    "|ff-Adlm-NE=.;⹁;3;1|ff-Adlm-NG=.;⹁;3;1|ff-Adlm-SL=.;⹁;3;1|ff-Adlm-SN=.;⹁;3;1|fi=,;\u00A0;3;1|fo=,;.;3;1|fr=,;\u202F;3;1|fr-CA=,;\u00A0;3;1|fr-LU=,;.;3;1|fr-MA=,;.;3;1|fur=,;.;3;1"
    "|fy=,;.;3;1|gl=,;.;3;1|gsw=.;’;3;1|gu=.;,;2;1|hi=.;,;2;1|hi-Latn=.;,;3;1|hi-Latn-IN=.;,;3;1|hr=,;.;3;1|hsb=,;.;3;1|hu=,;\u00A0;3;1|hy=,;\u00A0;3;1|ia=,;.;3;2|id=,;.;3;1|is=,;.;3;1"
    "|it=,;.;3;1|it-CH=.;’;3;1|jgo=,;.;3;1|jv=,;.;3;1|ka=,;\u00A0;3;2|kab=,;\u00A0;3;1|kea=,;\u00A0;3;1|kgp=,;.;3;1|khq=.;\u00A0;3;1|kk=,;\u00A0;3;1|kkj=,;.;3;1|kl=,;.;3;1|km=,;.;3;1"
    "|ks=.;،;3;1|ks-Deva=.;,;3;1|ks-Deva-IN=.;,;3;1|ksf=,;\u00A0;3;1|ksh=,;\u00A0;3;1|ku=,;.;3;1|ky=,;\u00A0;3;1|lb=,;.;3;1|ln=,;.;3;1|lo=,;.;3;1|lt=,;\u00A0;3;1|lu=,;.;3;1"
    "|lv=,;\u00A0;3;2|mfe=.;\u00A0;3;1|mgh=,;.;3;1|mk=,;.;3;1|ml=.;,;2;1|mr=.;,;2;1|ms-BN=,;.;3;1|ms-ID=,;.;3;1|mua=,;.;3;1|nb=,;\u00A0;3;1|ne=.;,;2;1|nl=,;.;3;1|nmg=,;\u00A0;3;1"
    "|nn=,;\u00A0;3;1|nnh=,;.;3;1|no=,;\u00A0;3;1|or=.;,;2;1|os=,;\u00A0;3;1|pa=.;,;2;1|pa-Arab=.;,;3;1|pa-Arab-PK=.;,;3;1|pl=,;\u00A0;3;2|ps=,;.;3;1|pt=,;.;3;1|pt-AO=,;\u00A0;3;1"
    "|pt-CH=,;\u00A0;3;2|pt-CV=,;\u00A0;3;2|pt-GQ=,;\u00A0;3;2|pt-GW=,;\u00A0;3;2|pt-LU=,;\u00A0;3;2|pt-MO=,;\u00A0;3;2|pt-MZ=,;\u00A0;3;2|pt-PT=,;\u00A0;3;2|pt-ST=,;\u00A0;3;2"
    "|pt-TL=,;\u00A0;3;2|qu-BO=,;.;3;1|rm=.;’;3;1|rn=,;.;3;1|ro=,;.;3;1|ru=,;\u00A0;3;1|ru-UA=,;\u00A0;3;2|rw=,;.;3;1|sa=.;,;2;1|sah=,;\u00A0;3;1|sc=,;.;3;1|se=,;\u00A0;3;1|seh=,;.;3;1"
    "|ses=.;\u00A0;3;1|sg=,;.;3;1|shi=,;\u00A0;3;1|sk=,;\u00A0;3;1|sl=,;.;3;1|smn=,;\u00A0;3;1|sq=,;\u00A0;3;2|sr=,;.;3;1|su=,;.;3;1|sv=,;\u00A0;3;1|sw-CD=,;.;3;1|ta=.;,;2;1"
    "|ta-MY=.;,;3;1|ta-SG=.;,;3;1|te=.;,;2;1|tg=,;\u00A0;3;1|tk=,;\u00A0;3;1|tr=,;.;3;1|tt=,;\u00A0;3;1|twq=.;\u00A0;3;1|tzm=,;\u00A0;3;1|uk=,;\u00A0;3;1|uz=,;\u00A0;3;1|uz-Arab=,;.;3;1"
    "|uz-Arab-AF=,;.;3;1|vi=,;.;3;1|wae=,;’;3;1|wo=,;.;3;1|xh=.;\u00A0;3;1|yav=,;\u00A0;3;1|yrl=,;.;3;1|zgh=,;\u00A0;3;1" "|";

#define EXCEPT "!"
#define ENUS " AS CA GU MH MP PH PR UM US VI "
#define CNSAR " HK MO "
#define AMERICAS " 003 005 013 019 021 029 419 AG AI AR AW BB BL BM BO BQ BR BS BV BZ CA CL CO CR CU CW DM DO EC FK GD GF GL GP GS GT GY HN HT JM KN KY LC MF MQ MS MX NI PA PE PM PR PY SR SV SX TC TT US UY VC VE VG VI "
#define MAGHREB " DZ EH LY MA MR TN "
const RegionRule hge_cldr_region_rules[] = {
    {"ar", "", MAGHREB, MAGHREB, 4},
    {"ar", "", EXCEPT MAGHREB, EXCEPT MAGHREB, 4},
    {"ar", "", "!", "!", 5},
    {"en", "", ENUS, ENUS, 4},
    {"en", "", EXCEPT ENUS, " GB ", 3},
    {"en", "", EXCEPT ENUS, EXCEPT ENUS, 4},
    {"en", "", "!", "!", 5},
    {"es", "", AMERICAS, AMERICAS, 4},
    {"es", "", EXCEPT AMERICAS, EXCEPT AMERICAS, 4},
    {"es", "", "!", "!", 5},
    {"pt", "", AMERICAS, AMERICAS, 4},
    {"pt", "", EXCEPT AMERICAS, EXCEPT AMERICAS, 4},
    {"pt", "", "!", "!", 5},
    {"zh", "Hant", CNSAR, CNSAR, 4},
    {"zh", "Hant", EXCEPT CNSAR, EXCEPT CNSAR, 4},
    {"zh", "Hant", "!", "!", 5},
    {"", "", "!", "!", 4},
};
